// The page with its own referee: offline, under a path, across an update, and beside a server.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { anotherTab, audit, blockStorage, cell, DESKTOP, download, fire, follow, inMenu, join, logOf, newGame } from "./harness.js";
import { PHONE, placeAtRandom, playOut, press, resign, see, startGame, untilDealt, untilKept, untilShots, visitor } from "./harness.js";
import { battleship, eventually, hosted, launchChromium, newFolder, Server, StaticSite } from "./hosts.js";

const openHistory = (page) => follow(page, "Home").then(() => follow(page, "History"));
const editions = (page) => page.evaluate(() => caches.keys());
/** Latest first, as they are typed. */
const ownShots = async (page) => (await logOf(page)).flatMap((line) => /^You fire at ([^:]+)/.exec(line)?.[1].replace(/[(),]/g, "") ?? []);

test("after one visit and with the network cut, a whole game, a reload midway, its review and the advisor", async (t) => {
  const site = await hosted(t, new StaticSite());
  const page = await visitor(PHONE, site.url);
  await untilKept(page);
  site.stop();
  await page.context().setOffline(true);

  await page.reload();
  await page.locator(".tiles button").first().click();
  assert.deepEqual(await page.locator(".option").evaluateAll((all) => all.map(({ value }) => value)), ["easy", "normal", "hard", "expert", "matched", "partner"]);
  await page.keyboard.press("Escape");
  await startGame(page, "classic", "expert");
  await placeAtRandom(page);
  await press(page, "Hint");
  await page.locator(".target .best").tap();
  await untilShots(page, 2);
  const before = await logOf(page);
  await page.reload();
  await see(page, "Your turn");
  assert.deepEqual(await logOf(page), before);
  await playOut(page);
  await press(page, "Review");
  await see(page, "Every shot, and the numbers");

  await page.goto(site.url);
  await follow(page, "Learn");
  await follow(page, "Advisor");
  await page.locator(".best").waitFor();
  await press(page, "Miss");
  await see(page, "E5 miss");
  await follow(page, /^Daily$/);
  await press(page, /^Play$/);
  await fire(page, "A1");
  await openHistory(page);
  await see(page, /Classic against expert/);
});

test("Chromium finds that the site can be installed", async (t) => {
  const site = await hosted(t, new StaticSite());
  // The headless shell installs nothing, and so finds no fault.
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage(PHONE);
  await page.goto(`${site.url}index.html`);
  await untilKept(page);
  const tools = await page.context().newCDPSession(page);
  const { manifest, errors } = await tools.send("Page.getAppManifest");
  assert.deepEqual([manifest.startUrl, manifest.display, errors], [site.url, "kStandalone", []]);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

test("an update keeps a game, and a tab that is still open can finish and review its own", async (t) => {
  const site = await hosted(t, new StaticSite());
  const old = await newGame(DESKTOP, "shared", "hard", "Ada", site.url);
  await untilKept(old);
  await cell(old, "0 0").click();
  await untilShots(old, 2);

  site.publishAgain();
  await old.evaluate(() => void (navigator.serviceWorker.oncontrollerchange = () => (window.isReplaced = true)));
  let page = await anotherTab(old);
  await see(page, "Your turn");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const tools = await page.context().newCDPSession(page);
  await tools.send("ServiceWorker.enable");
  await eventually(async () => {
    // Under a debugger, Chromium keeps a worker for five minutes if it is busy when its successor comes.
    if (await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null)) await tools.send("ServiceWorker.stopAllWorkers");
    assert.ok(await old.evaluate(() => window.isReplaced));
  });
  await page.reload();
  await page.locator("html[data-next]").waitFor();
  await see(page, "Your turn");
  assert.deepEqual(await logOf(page), await logOf(old));

  await page.close();
  page = await anotherTab(old);
  await see(page, "Your turn");
  await resign(old);
  await press(old, "Review");
  await see(old, "Every shot, and the numbers");
  await see(page, "You gave up");
  assert.equal((await editions(page)).length, 2);
  await old.close();
  site.stop();
  await openHistory(page);
  await see(page, "Shared against hard");
  await page.reload();
  await see(page, "Shared against hard");
  await eventually(async () => assert.equal((await editions(page)).length, 1));
});

for (const [rules, level] of [["classic", "expert"], ["russian", "hard"], ["shared", "expert"]]) {
  test(`the same seed gives the same record as the native binary: ${rules} against ${level}`, async (t) => {
    const site = await hosted(t, new StaticSite());
    const [file, fleet] = ["native.json", "fleet.txt"].map((name) => path.join(newFolder(), name));
    const play = (input, ...more) => {
      battleship("play", "--plain", "--rules", rules, "--opponent", level, "--seed", "7", "--save", file, ...more, { input });
      return JSON.parse(readFileSync(file, "utf8"));
    };
    const { seed } = play(rules === "shared" ? "" : "random\n");

    const page = await visitor(DESKTOP, site.url);
    await page.evaluate((hex) => {
      const bytes = hex.match(/../g).map((pair) => parseInt(pair, 16));
      crypto.getRandomValues = (array) => array.map((_, index) => bytes[index]);
    }, seed);
    await startGame(page, rules, level);
    if (rules !== "shared") await placeAtRandom(page);
    await playOut(page);
    await press(page, "Menu");
    const record = JSON.parse(readFileSync(await download(page, "Save as a file"), "utf8"));

    writeFileSync(fleet, record.fleets[0].map(({ name, start, orientation }) => `${name}:${start},${orientation}\n`).join(""));
    const shots = (await ownShots(page)).reverse();
    const native = play(`${shots.join("\n")}\n`, ...(rules === "shared" ? [] : ["--fleet", fleet]));
    assert.ok(record.moves.length > 20);
    const [person, computer] = native.seats;
    assert.deepEqual(record, { ...native, started: record.started, seats: [{ ...person, name: "Player 1" }, computer] });
  });
}

test("with the WebAssembly, only a game with a distant friend asks anything of the server", async (t) => {
  const server = await hosted(t, new Server());
  const page = await visitor(DESKTOP, server.url);
  await untilKept(page);
  const asked = [];
  page.context().on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
  page.on("websocket", (socket) => asked.push(socket.url()));
  await startGame(page, "classic", "hard");
  await placeAtRandom(page);
  await playOut(page);
  await press(page, "Review");
  await see(page, "Every shot, and the numbers");
  assert.deepEqual(asked, []);

  await page.goto(server.url);
  await startGame(page, "shared", "friend", "Ada");
  const friend = await join(page, PHONE, "Bo");
  await see(friend, "Ada’s turn");
  await server.stop();
  await page.goto(`${server.url}history`);
  await see(page, "Classic against hard");
});

test("a game that the server refereed goes on when it has the WebAssembly, and one whose WebAssembly fails falls back on it", async (t) => {
  const server = new Server();
  t.after(() => server.stop());
  await server.start("--no-wasm");
  const page = await newGame(DESKTOP, "shared", "easy", "Ada", server.url);
  await fire(page, "0 0");
  await server.stop();
  await server.start();
  await page.reload();
  await see(page, "You fire at (0, 0)");
  await fire(page, "0 1");

  const other = await visitor({ ...DESKTOP, serviceWorkers: "block" }, server.url);
  await other.context().route("**/*.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "no module" }));
  await other.reload();
  await startGame(other, "shared", "easy");
  await inMenu(other, "Fair play");
  await see(other, "No hidden ship can be moved");
});

test("the site says so when its engine cannot be fetched, and when it cannot be run", async (t) => {
  const site = await hosted(t, new StaticSite());
  const page = await visitor({ ...PHONE, serviceWorkers: "block" }, site.url);
  await page.context().route("**/*.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "no module" }));
  await page.reload();
  await press(page, "Play");
  await see(page, "cannot run the game’s engine");
  for (const fail of [(route) => route.abort(), (route) => route.fulfill({ status: 404 })]) {
    await page.context().route("**/*.wasm", fail);
    await page.reload();
    await press(page, "Play");
    await see(page, "could not be fetched");
  }
  await page.context().unrouteAll();
  await press(page, "Play");
  await untilDealt(page);
});

test("two tabs share a game, and of two shots at once for one turn only one counts", async (t) => {
  const site = await hosted(t, new StaticSite());
  const first = await newGame(DESKTOP, "shared", "easy", "Ada", site.url);
  const second = await anotherTab(first);
  await fire(first, "0 0");
  for (const tab of [first, second]) await untilShots(tab, 2);

  // Neither tab can store its move until both have been judged on the same position.
  await first.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (call) {
      if (JSON.parse(call).name !== "move") return post.call(this, call);
      Worker.prototype.postMessage = post;
      window.release = () => post.call(this, call);
    };
  });
  await cell(first, "5 5").click();
  await first.waitForFunction(() => window.release);
  await fire(second, "9 9");
  await first.evaluate(() => window.release());
  await untilShots(first, 4);
  await first.reload();
  await untilShots(first, 4);
  assert.deepEqual(await ownShots(first), ["9 9", "0 0"]);
});

test("a move is stored before it is shown", async (t) => {
  const site = await hosted(t, new StaticSite());
  const page = await newGame(DESKTOP, "shared", "partner", "Ada", site.url);
  await see(page, "Ada’s turn");
  // A transaction cannot commit while it has a request to answer.
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...given) {
      const stall = (times) => {
        if (times > 0) this.count().onsuccess = () => stall(times - 1);
        else window.shownBefore = document.querySelectorAll(".log li").length;
      };
      stall(200);
      return put.apply(this, given);
    };
  });
  await fire(page, "0 0");
  assert.equal(await page.evaluate(() => window.shownBefore), 0);
});

test("the page's own thread may not run WebAssembly, on either host", async (t) => {
  for (const host of [new StaticSite(), new Server()]) {
    const page = await visitor(DESKTOP, (await hosted(t, host)).url);
    await see(page, "How to play");
    const refusal = await page.evaluate(() => {
      addEventListener("securitypolicyviolation", (event) => event.stopImmediatePropagation(), { capture: true });
      return WebAssembly.compile(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])).catch(String);
    });
    assert.match(refusal, /Content Security policy/i);
  }
});

test("storage that is full or blocked is said at once, and the game goes on", async (t) => {
  const site = await hosted(t, new StaticSite());
  const page = await newGame(PHONE, "shared", "partner", "Ada", site.url);
  const warning = page.getByText("storage is blocked or full");
  await fire(page, "0 0");
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  });
  await fire(page, "2 2");
  assert.ok(await warning.isVisible());
  await page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await fire(page, "4 4");
  assert.ok(!(await warning.isVisible()));
  await page.reload();
  await untilShots(page, 3);

  await blockStorage(page);
  await page.goto(site.url);
  await warning.waitFor();
  await startGame(page, "shared", "easy");
  await playOut(page);
  await audit(page, "blocked");
});
