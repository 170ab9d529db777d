// Timed games, and what a page shows while its server is down.

import assert from "node:assert/strict";
import { test } from "node:test";

import { audit, cell, DESKTOP, fire, headline, invite, join, killServer, label, logOf, PHONE } from "./harness.js";
import { placeAtRandom, press, resign, restartServer, see, startGame, untilKept, untilShots, visitor } from "./harness.js";
import { hosted, Server } from "./hosts.js";

const timer = (page) => page.getByRole("timer").textContent();
const untilRunning = (page) => page.locator(".clock:not(.still)").waitFor();

async function timedGame(rules, time, address) {
  const ada = await visitor(DESKTOP, address);
  await startGame(ada, rules, "friend", "Ada", { "Time for each turn": { label: time } });
  return ada;
}

test("both see both clocks before they start, and each counts down on both screens", async () => {
  const ada = await timedGame("classic", "1 minute");
  const bo = await visitor(PHONE, await invite(ada));
  for (const page of [ada, bo]) await see(page, "1 minute a turn 3 minutes to place your ships");
  await audit(ada, "invite-timed");
  await press(bo, "Join");
  for (const page of [ada, bo]) {
    await untilRunning(page);
    assert.match(await timer(page), /^(3:00|2:\d\d)$/);
    await see(page, "3 minutes to place, 1 minute a turn");
  }
  await audit(bo, "placing-timed");
  for (const page of [ada, bo]) await placeAtRandom(page);
  await see(bo, "Ada’s turn");
  const now = Date.now();
  await bo.clock.setFixedTime(now);
  await fire(ada, "A1");
  await see(bo, "Your turn");
  await untilRunning(bo);
  for (const page of [ada, bo]) assert.match(await timer(page), /^(1:00|0:\d\d)$/);
  await audit(ada, "clock");
  await bo.clock.setFixedTime(now + 55_000);
  await bo.locator(".clock.urgent").waitFor();
  await audit(bo, "clock");
});

test("a clock waits for a host whose tab is hidden, and the friend never sees them away", async () => {
  const setHidden = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  for (const reconnects of [false, true]) {
    const ada = await timedGame("shared", "5 minutes");
    const link = await invite(ada);
    await ada.evaluate(setHidden, true);
    if (reconnects) await ada.evaluate(() => dispatchEvent(new Event("online")));
    const bo = await visitor(PHONE, link);
    await press(bo, "Join");
    await see(ada, "Your turn");
    await press(ada, "Say");
    await press(ada, "Hello!");
    await see(bo, "Ada says: Hello!");
    assert.deepEqual([await headline(bo), await bo.locator(".clock.still").textContent()], ["Ada’s turn", "5:00"]);
    await ada.evaluate(setHidden, false);
    await untilRunning(bo);
    assert.doesNotMatch(await bo.locator("#announcer").textContent(), /away/);
  }
});

test("while the server is down or silent, the clock shows no figure and never 0:00", async () => {
  const ada = await timedGame("shared", "5 minutes");
  const bo = await join(ada, PHONE, "Bo");
  await untilRunning(ada);
  // Each update sets the clock anew, and this is the last.
  await press(bo, "Say");
  await press(bo, "Hello!");
  await see(ada, "Bo says: Hello!");
  const start = Date.now();
  await ada.clock.setFixedTime(start + 600_000);
  await see(ada, "–:––");
  await ada.clock.setSystemTime(start);
  await untilRunning(ada);

  await killServer();
  await see(ada, "Reconnecting");
  assert.equal(await ada.locator(".clock.still").textContent(), "–:––");
  await audit(ada, "clock-offline");
  await restartServer();
  await untilRunning(ada);
  assert.match(await timer(ada), /^[45]:\d\d$/);
});

const storedViews = () =>
  new Promise((resolve) => {
    indexedDB.open("battleship").onsuccess = ({ target }) => {
      target.result.transaction("rooms").objectStore("rooms").getAll(IDBKeyRange.bound("view:", "view;")).onsuccess = (read) => resolve(read.target.result);
    };
  });

test("a reload with no server shows the game as last seen, takes a shot, and keeps nothing once it is over", async (t) => {
  const server = await hosted(t, new Server());
  const ada = await visitor(PHONE, server.url);
  await startGame(ada, "classic", "friend", "Ada");
  const bo = await join(ada, DESKTOP, "Bo");
  for (const page of [ada, bo]) await placeAtRandom(page);
  await fire(ada, "A1");
  await see(bo, "Your turn");
  await fire(bo, "B2");
  await see(ada, "Your turn");
  await untilKept(ada);
  const seen = async () => [await logOf(ada), await label(ada, "A1"), await ada.locator(".own .ship").count(), await ada.locator(".target .ship").count()];
  const before = await seen();
  assert.equal((await ada.evaluate(storedViews)).length, 1);

  await server.stop();
  await ada.reload();
  await see(ada, "Reconnecting");
  await see(ada, "Your turn");
  assert.deepEqual(await seen(), before);
  await cell(ada, "C3").click();
  await server.start();
  await see(bo, "Ada fires at C3");
  await untilShots(ada, 3);
  await resign(ada);
  assert.deepEqual(await ada.evaluate(storedViews), []);

  await server.stop();
  await ada.reload();
  await see(ada, "No connection");
  await audit(ada, "no-connection");
  await server.start();
  await see(ada, "You gave up.");
});
