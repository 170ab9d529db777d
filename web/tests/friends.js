import assert from "node:assert/strict";
import { test } from "node:test";

import { audit, cell, clickAnew, DESKTOP, fire, headline, join, killServer, label, logOf, newGame, PHONE } from "./harness.js";
import { place, playOut, press, resign, restartServer, see, untilShots, visitor } from "./harness.js";

test("two friends finish a duel, through a reload, a second tab and a killed server", async () => {
  const ada = await newGame(DESKTOP, "duel", "friend", "Ada");
  await ada.locator(".invite img").waitFor();
  await place(ada, "0 0", "0 1");
  await audit(ada, "placing");
  const bo = await join(ada, PHONE, "Bo");
  await see(ada, "Bo is placing ships.");
  await place(ada, "0 2", "0 3");
  await press(ada, "Ready");
  await see(ada, "Waiting for Bo");
  await place(bo, "5 0", "0 1", "0 2", "7 3");
  await press(bo, "Ready");

  await fire(ada, "7 3");
  assert.deepEqual(await logOf(ada), ["You fire at 7 3: hit."]);
  await untilShots(bo, 1);
  assert.match(await label(bo, "7 3", ".own"), /Patrol Boat, hit/);
  assert.equal(await bo.locator(".target .ships > *").count(), 0, "no enemy ship is on the page");
  await clickAnew(ada, cell(ada, "7 3"));
  await see(ada, "7 3 was already fired at.");
  await cell(bo, "0 0").click();
  await see(bo, "It is not your turn yet.");
  await fire(ada, "8 3");
  await fire(ada, "3 7");
  await see(bo, "Your turn");
  await fire(bo, "1 1");

  const log = await logOf(bo);
  await bo.reload();
  await see(bo, "Your turn");
  assert.deepEqual(await logOf(bo), log);
  await audit(bo, "battle");
  await audit(ada, "battle");

  const address = bo.url();
  await bo.goto("about:blank");
  await see(ada, "Bo is away");
  const tab = await bo.context().newPage();
  await tab.goto(address);
  await see(ada, "Bo’s turn");

  await killServer();
  await see(tab, "Reconnecting");
  await cell(tab, "2 1").click();
  await restartServer();
  await see(ada, "Bo fires at 2 1: hit.");

  await Promise.all([playOut(ada), playOut(tab)]);
  const winner = (await headline(ada)) === "You win" ? ["You win", "Ada wins"] : ["Bo wins", "You win"];
  assert.deepEqual([await headline(ada), await headline(tab)], winner);
  for (const page of [ada, tab]) {
    await see(page, "Seal checked");
    assert.equal(await page.locator(".ships > *").count(), 8, "both fleets are shown");
  }

  await press(ada, "Rematch");
  await see(tab, "Ada wants a rematch.");
  await press(tab, "Rematch");
  await see(ada, "Place your fleet");
});

test("two friends finish a shared game, whose names stay text", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const ada = await newGame(PHONE, "shared", "friend", "Ada");
  const link = await ada.getByLabel("Invite link").inputValue();
  await press(ada, "Copy link");
  await see(ada, "The link is copied.");
  await audit(ada, "waiting");

  const late = await visitor(PHONE, link);
  await see(late, "Ada challenges you");
  await audit(late, "join");
  const bo = await join(ada, DESKTOP, name);
  await see(ada, "Your turn");
  await late.reload();
  await see(late, "This game already has two players.");

  await see(ada, "the row, then the column");
  const square = ada.locator('.target [role="row"]').nth(1 + 2).getByRole("gridcell").nth(7);
  await square.tap();
  await see(bo, "Ada fires at 2 7:");
  await fire(bo, "2 7");
  await see(ada, `${name} fires at 2 7: already fired at, so the turn is lost.`);
  assert.equal(await ada.locator("main img").count(), 0);
  assert.equal(await ada.locator("button", { hasText: "Hint" }).count(), 0);
  await audit(ada, "shared");

  await Promise.all([playOut(ada), playOut(bo)]);
  const scores = await ada.locator(".scores dd").allTextContents();
  assert.equal(Number(scores[0]) + Number(scores[1]), 6);
  await see(bo, "Seal checked");
  await audit(bo, "shared");
});

test("a sinking shows its wreck, and no other ship", async () => {
  const ada = await newGame(DESKTOP, "sea-battle-10", "friend", "Ada");
  const bo = await join(ada, PHONE, "Bo");
  for (const page of [ada, bo]) {
    await place(page, "A1", "C3", "G3", "A5", "D5", "G5", "A7", "C7", "E7", "G7");
    await press(page, "Ready");
  }
  for (const name of ["A1", "C3", "E3", "D3"]) await fire(ada, name);
  await see(ada, "You fire at D3: hit, and the Cruiser is sunk. It lay from C3 to E3.");
  await see(bo, "Ada fires at D3: hit, and your Cruiser is sunk. It lay from C3 to E3.");
  assert.deepEqual([await label(ada, "C3"), await label(ada, "A1")], ["C3, Cruiser, sunk", "A1, hit"]);
  assert.equal(await ada.locator(".target .ships > *").count(), 1);
  assert.equal(await bo.locator(".target .ships > *").count(), 0);
  await audit(ada, "wreck");
  await resign(ada);
  await see(ada, "Seal checked");
});
