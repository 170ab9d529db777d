// Locking other devices out of a seat, and what the server is told of a finished game.

import assert from "node:assert/strict";
import { test } from "node:test";

import { audit, cell, DESKTOP, fire, follow, holdBackOne, inMenu, join, newGame, PHONE, press, resign, see, visitor } from "./harness.js";

const LOCKED = "locked from another device";
const DONE = "Only this device can play for you now";

async function seatLink(page) {
  await inMenu(page, "Play on another device");
  const link = await page.locator("dialog input").inputValue();
  await press(page, "Close");
  return link;
}

async function lockOut(page) {
  await inMenu(page, "Play on another device");
  await press(page, "Lock out other devices");
}

/** Ada, who is to fire, on two devices. */
async function twoDevices() {
  const desk = await newGame(DESKTOP, "shared", "friend", "Ada");
  const bo = await join(desk, DESKTOP, "Bo");
  await see(desk, "Your turn");
  const link = await seatLink(desk);
  const phone = await visitor(PHONE, link);
  await press(phone, "Go on as Ada");
  await see(phone, "Your turn");
  return { desk, phone, bo, link };
}

test("other devices and the old link are locked out and told why, other tabs go on, and a new link lets a device back in", async () => {
  const { desk, phone, bo, link } = await twoDevices();
  const tab = await desk.context().newPage();
  await tab.goto(desk.url());
  await see(tab, "Your turn");
  await lockOut(desk);
  await see(desk, DONE);
  await see(phone, LOCKED);
  await audit(phone, "locked-out");
  await see(await visitor(PHONE, link), "This link was switched off");
  await fire(tab, "3 3");
  await see(desk, "You fire at (3, 3)");
  await see(bo, "Ada fires at (3, 3)");

  await phone.goto(new URL("/", link).href);
  await see(phone, LOCKED);
  await audit(phone, "locked-out-list");
  // The list must know even if the game is left before the server has been heard.
  await phone.routeWebSocket(/socket/, () => {});
  await phone.goto(await seatLink(desk));
  await press(phone, "Go on as Ada");
  await phone.goto(new URL("/", link).href);
  await press(phone, "Your games");
  await see(phone, "Bo’s turn");
  const again = await phone.context().newPage();
  await again.goto(desk.url());
  await see(again, "You fire at (3, 3)");
});

test("a lost answer to locking out costs no seat, and a request that never arrived changes nothing", async () => {
  const { desk, phone } = await twoDevices();
  await desk.route("**/token", (route) => route.abort(), { times: 1 });
  await lockOut(desk);
  await see(desk, "cannot be reached");
  await phone.reload();
  await see(phone, "Your turn");

  await desk.route("**/token", (route) => route.fetch().then(() => route.abort()));
  await lockOut(desk);
  await see(desk, DONE);
  await see(phone, LOCKED);
  await fire(desk, "3 3");
});

test("a shot that is fired while the seat's new token is being checked is not lost", async () => {
  const { desk, bo } = await twoDevices();
  const { asked, release } = await holdBackOne(desk, "**/standings");
  await Promise.all([asked, lockOut(desk)]);
  await cell(desk, "3 3").click();
  await release();
  await see(bo, "Ada fires at (3, 3)");
});

test("after a crash that loses what local storage was last given, the list and the game find the new token", async () => {
  const { desk } = await twoDevices();
  const [game, stored] = [desk.url(), await desk.evaluate(() => ({ ...localStorage }))];
  await lockOut(desk);
  await see(desk, DONE);
  for (const address of [new URL("/", game).href, game]) {
    await desk.goto(new URL("/healthz", game).href);
    await desk.evaluate((old) => void Object.assign(localStorage, old), stored);
    await desk.goto(address);
    await see(desk, "Your turn");
  }
  await fire(desk, "3 3");
});

const breakDatabase = (page) => page.evaluate(() => void (IDBDatabase.prototype.transaction = null));

test("a browser that cannot store the new token locks nobody out", async () => {
  const { desk, phone } = await twoDevices();
  await breakDatabase(desk);
  await lockOut(desk);
  await see(desk, "nothing was changed");
  await fire(phone, "3 3");
});

test("the server is told that a game is collected only by a browser that has stored it, and one that could not tries again", async () => {
  const ada = await newGame(DESKTOP, "shared", "friend", "Ada");
  const bo = await join(ada, DESKTOP, "Bo");
  await breakDatabase(bo);
  const early = [];
  bo.on("request", (request) => request.url().endsWith("/collected") && early.push(request));
  const [told] = await Promise.all([ada.waitForResponse("**/collected"), resign(ada)]);
  assert.deepEqual([told.status(), told.request().postDataJSON()], [200, { round: 0 }]);
  await bo.locator("#not-kept").waitFor();
  assert.deepEqual(early, []);
  await Promise.all([bo.waitForResponse("**/collected"), bo.goto(new URL("/", bo.url()).href)]);
  await follow(bo, "History");
  await see(bo, "won by resignation");
});

const MONTH_MS = 31 * 24 * 60 * 60 * 1000;

test("a month later a win that was never seen opens from the list, and after another the seat takes a rematch", async () => {
  const ada = await newGame(DESKTOP, "shared", "friend", "Ada");
  const bo = await join(ada, DESKTOP, "Bo");
  await fire(ada, "3 3");
  const game = ada.url();
  await ada.goto("about:blank");
  await resign(bo);

  await ada.clock.setSystemTime(Date.now() + MONTH_MS);
  await ada.goto(new URL("/", game).href);
  await follow(ada, "You won");
  await see(ada, "Bo gave up.");

  await ada.goto("about:blank");
  await press(bo, "Rematch");
  await ada.clock.setSystemTime(Date.now() + 2 * MONTH_MS);
  await ada.goto(game);
  await press(ada, "Accept");
  await see(bo, "Your turn");
});

test("an unfinished game that the server has deleted says so in the list", async () => {
  const ada = await newGame(DESKTOP, "shared", "friend", "Ada");
  await see(ada, "Invite a friend");
  await ada.route("**/standings", (route) => route.fulfill({ json: [{ refused: { kind: "no-such-game", status: 404, reason: "" } }] }));
  await ada.goto(new URL("/", ada.url()).href);
  await see(ada, "This game was deleted");
});
