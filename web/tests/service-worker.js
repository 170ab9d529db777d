// The service worker, when the page's address comes to answer with something else.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { test } from "node:test";

import { DESKTOP, follow, see, startGame, untilKept, visitor } from "./harness.js";
import { eventually, hosted, Server, StaticSite } from "./hosts.js";

/** Stands in front of a host, and passes on each request that `answer` does not take. */
class Front {
  answer = () => false;
  #behind;
  #server = createServer((asked, response) => {
    if (this.answer(asked, response)) return;
    const passed = request(new URL(asked.url, this.#behind), { method: asked.method, headers: { ...asked.headers, host: this.#behind.host } });
    passed.on("response", (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers))).on("error", () => response.destroy());
    asked.pipe(passed);
  });

  constructor(behind, hostname = "127.0.0.1") {
    this.#behind = new URL(behind.url);
    this.url = Object.assign(new URL(behind.url), { hostname });
  }

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url.port = this.#server.address().port;
    return this;
  }

  stop() {
    this.#server.close().closeAllConnections();
  }
}

/** To the browser this is as safe as localhost, and to the page it is a host on the internet. */
const DISTANT = "games.localhost";

const saying = (status, text, headers) => (_, response) => response.writeHead(status, { "content-type": "text/html", ...headers }).end(text);
const remains = (page) => page.evaluate(async () => [(await navigator.serviceWorker.getRegistrations()).length, (await caches.keys()).length]);

async function visited(t, behind, hostname) {
  const front = await hosted(t, new Front(behind, hostname));
  const page = await visitor(DESKTOP, front.url);
  await untilKept(page);
  return [front, page];
}

for (const Host of [Server, StaticSite]) {
  test(`a password is asked for, and the page then works offline again: ${Host.name}`, async (t) => {
    const [front, page] = await visited(t, await hosted(t, new Host()));
    const refuse = saying(401, "No entry", { "www-authenticate": "Basic realm=class" });
    front.answer = (asked, response) => !asked.headers.authorization && refuse(asked, response);
    // This hears of a prompt in the tab, and not of one that the worker's own request would need.
    const tab = await page.context().newCDPSession(page);
    tab.on("Fetch.requestPaused", ({ requestId }) => tab.send("Fetch.continueRequest", { requestId }).catch(() => {}));
    tab.on("Fetch.authRequired", ({ requestId }) => tab.send("Fetch.continueWithAuth", { requestId, authChallengeResponse: { response: "ProvideCredentials", username: "class", password: "pass" } }));
    await tab.send("Fetch.enable", { handleAuthRequests: true, patterns: [{ resourceType: "Document" }] });
    await page.goto("about:blank");
    await page.goto(`${front.url}#rules=salvo`);
    await see(page, "Salvo");
    await untilKept(page);
    front.stop();
    await page.reload();
    await see(page, "Salvo");
  });

  test(`the next program at the port is not answered for: ${Host.name}`, async (t) => {
    const host = await hosted(t, new Host());
    for (const status of [200, 404, 500]) {
      const [front, page] = await visited(t, host);
      front.answer = saying(status, "Another program");
      await page.goto(front.url.href);
      assert.equal(await page.locator("body").textContent(), "Another program");
      assert.equal(await page.evaluate(async () => (await fetch("manifest.webmanifest")).text()), "Another program");
      assert.deepEqual(await remains(page), [0, 0]);
    }
  });

  test(`a distant host that is down or gone leaves the page, and another site there ends it: ${Host.name}`, async (t) => {
    const [front, page] = await visited(t, await hosted(t, new Host()), DISTANT);
    for (const status of [404, 502]) {
      front.answer = saying(status, "Nothing here");
      await page.goto(front.url.href);
      await see(page, "How to play");
    }
    assert.deepEqual(await remains(page), [1, 1]);
    front.answer = saying(200, "Another site");
    await page.goto(front.url.href);
    await eventually(async () => assert.equal((await remains(page))[0], 0));
    // A static site's kept page opens one last time, and must not start the worker again.
    if (Host === StaticSite) await follow(page, "Learn");
    await page.goto(front.url.href);
    assert.equal(await page.locator("body").textContent(), "Another site");
  });
}

test("a server that no longer has the WebAssembly leaves nothing kept, and a game that needs it says so", async (t) => {
  const server = await hosted(t, new Server());
  const page = await visitor(DESKTOP, server.url);
  await untilKept(page);
  await startGame(page, "shared", "easy");
  await server.stop();
  await server.start("--no-wasm");
  await page.reload();
  await see(page, "has stopped sending the engine");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await eventually(async () => assert.deepEqual(await remains(page), [1, 0]));
});
