import assert from "node:assert/strict";
import { test } from "node:test";

import { audit, cell, DESKTOP, inMenu, invite, join, killServer, logOf, newGame, placeAtRandom, press, restartServer, see, untilDealt, untilShots, visitor } from "./harness.js";

test("a friend whose answer to Join is lost gets the seat after a reload", async () => {
  const host = await newGame(DESKTOP, "shared", "friend", "Ada");
  const friend = await visitor(DESKTOP, await invite(host));
  await friend.route("**/join", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(friend, "Join");
  await see(friend, "cannot be reached");
  await friend.reload();
  await see(friend, "Ada’s turn");
});

test("the question about leaving goes away when the game begins", async () => {
  const host = await newGame(DESKTOP, "classic", "friend", "Ada");
  const friend = await join(host, DESKTOP, "Bo");
  await placeAtRandom(host);
  await see(host, "Bo is placing ships");
  await host.locator(".dock").waitFor({ state: "detached" });
  await inMenu(host, "Leave");
  await placeAtRandom(friend);
  await see(host, "Your turn");
  await host.locator("dialog").waitFor({ state: "detached" });
});

test("a shot made with the server down is announced, and sent when it is back", async () => {
  const page = await newGame(DESKTOP, "shared", "easy");
  await see(page, "Your turn");
  await killServer();
  await see(page, "Reconnecting");
  await cell(page, "1 3").click();
  await see(page, "will be sent");
  await restartServer();
  await untilShots(page, 2);
  assert.match((await logOf(page))[1], /You fire at \(1, 3\)/);
});

test("letter keys work straight after a reload", async () => {
  const page = await newGame(DESKTOP, "classic", "easy");
  await page.reload();
  await untilDealt(page);
  await page.keyboard.press("s");
  await page.locator("button:enabled", { hasText: "Undo" }).waitFor();
});

/** Makes the page, when it is next loaded, one of a version that the server does not serve. */
function outdate(page) {
  const change = async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/const VERSION = \d+/, "const VERSION = 0");
    await route.fulfill({ body, contentType: "text/javascript", headers: { "cache-control": "no-store" } });
  };
  return page.route("**/main.js", change, { times: 1 });
}

test("a page of another version is told to reload, and its game goes on when it does", async () => {
  const page = await newGame(DESKTOP, "shared", "easy");
  await see(page, "Your turn");
  await outdate(page);
  await page.reload();
  await see(page, "Reload to go on");
  await audit(page, "reload");
  assert.equal(await page.evaluate(() => JSON.parse(localStorage[`game:${location.pathname.slice(3)}`]).finished), false);
  await press(page, "Reload");
  await see(page, "Your turn");
});
