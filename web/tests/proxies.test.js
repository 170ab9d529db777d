// The recipes in examples/hosting, run on loopback: a terminal plays a browser through each proxy.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import path from "node:path";
import { test } from "node:test";

import { DESKTOP, download, fire, inMenu, invite, newGame, placeAtRandom, playOut, press, see, startGame, visitor } from "./harness.js";
import { eventually, freePort, newFolder, Server, startBattleship } from "./hosts.js";

const recipe = (name) => readFileSync(path.join(import.meta.dirname, "../../examples/hosting", name), "utf8");

/** Starts a server, and the proxy that `command` sets up in front of it. */
async function hosted(t, scheme, command) {
  const [port, folder, server] = [await freePort(), newFolder(), new Server()];
  const url = `${scheme}://localhost:${port}`;
  const start = () => server.start("--no-wasm", "--behind-proxy", url);
  await start();
  t.after(() => server.stop());
  const file = (name, text) => (writeFileSync(path.join(folder, name), text.replace("127.0.0.1:8080", new URL(server.url).host)), path.join(folder, name));
  const [program, ...args] = command({ port, folder, file });
  const proxy = spawn(program, args, { stdio: "ignore", env: { PATH: `${process.env.PATH}:/usr/sbin`, HOME: folder } });
  await once(proxy, "spawn");
  t.after(() => proxy.kill());
  await eventually(() => once(connect(port, "127.0.0.1").unref(), "connect"));
  return { url, folder, start, stop: () => server.stop() };
}

function caddy({ port, file }) {
  // For localhost it signs its own certificate. Nothing else may listen, or touch the system's trust.
  const alone = "{\n admin off\n auto_https disable_redirects\n skip_install_trust\n}\n";
  const site = recipe("Caddyfile").replace("games.example.org {", `localhost:${port} {\n bind 127.0.0.1\n tls internal`);
  return ["caddy", "run", "--adapter", "caddyfile", "--config", file("Caddyfile", alone + site)];
}

const nginx = (change) => ({ port, folder, file }) => {
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder}/${kind};`).join("");
  const site = `server { listen 127.0.0.1:${port};\n${change(recipe("nginx.conf"), file)} }`;
  return ["nginx", "-e", "stderr", "-c", file("nginx.conf", `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${scratch} ${site} }`)];
};

function terminal(t, link, env) {
  const child = startBattleship(["join", link, "--name", "Bo", "--fleet", "random"], env);
  t.after(() => child.kill());
  let text = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (text += chunk));
  return { types: (lines) => child.stdin.write(`${lines}\n`), says: (words) => eventually(() => assert.match(text, words)) };
}

const SWEEP = Array.from({ length: 100 }, (_, cell) => `${Math.floor(cell / 10)} ${cell % 10}`).join("\n");

test("Caddy: a terminal plays a browser over TLS, through a restart of the server", async (t) => {
  const host = await hosted(t, "https", caddy);
  const root = path.join(host.folder, ".local/share/caddy/pki/authorities/local/root.crt");
  await eventually(() => assert.ok(existsSync(root.replace("pki/authorities/local/root.crt", "certificates/local/localhost/localhost.crt"))));
  const ada = await eventually(() => visitor({ ...DESKTOP, ignoreHTTPSErrors: true }, host.url));
  await startGame(ada, "duel", "friend");
  const link = await invite(ada);
  await terminal(t, link).says(/no secure connection was made .* set SSL_CERT_FILE/);
  const bo = terminal(t, link, { SSL_CERT_FILE: root });
  await placeAtRandom(ada);
  await see(ada, "Your turn");
  await fire(ada, "9 9");
  await bo.says(/Player 1 fires at 9 9/);

  await host.stop();
  await see(ada, "The server is not answering behind its proxy");
  await bo.says(/Reconnecting/);
  await host.start();
  await ada.locator(".offline").waitFor({ state: "detached" });
  bo.types(SWEEP);
  await playOut(ada);
  await inMenu(ada, "Fair play");
  await see(ada, "no ship moved");
  await bo.says(/Seal checked: no ship moved.\nThe record is saved.*\nGame over/);
});

test("nginx with a password: hints, the review, the record and the terminal all work", async (t) => {
  const locked = (site, file) => `auth_basic class; auth_basic_user_file ${file("passwords", "class:{PLAIN}p@ss\n")}; ${site}`;
  const { url } = await hosted(t, "http", nginx(locked));
  const device = { ...DESKTOP, httpCredentials: { username: "class", password: "p@ss" } };
  const solo = await newGame(device, "shared", "easy", "", url);
  await press(solo, "Hint");
  await see(solo, "Show the odds");
  await playOut(solo);
  await press(solo, "Menu");
  assert.match(readFileSync(await download(solo, "Save as a file"), "utf8"), /battleship-record/);
  const [review] = await Promise.all([solo.waitForResponse(/review$/), press(solo, "Review")]);
  assert.equal(review.status(), 200);

  const ada = await newGame(device, "shared", "friend", "Ada", url);
  const link = await invite(ada);
  await terminal(t, link).says(/wants a password/);
  const bo = terminal(t, link.replace("//", "//class:p%40ss@"));
  await fire(ada, "0 0");
  await bo.says(/Ada fires at 0 0/);
});

test("nginx that passes no WebSockets: the page and the terminal both say so", async (t) => {
  const { url } = await hosted(t, "http", nginx((site) => site.replace(/.*upgrade.*\n/gi, "")));
  await terminal(t, url).says(/a proxy must pass WebSockets/);
  const page = await newGame(DESKTOP, "shared", "friend", "Ada", url);
  await page.getByText("must pass WebSockets").waitFor({ timeout: 60_000 });
});
