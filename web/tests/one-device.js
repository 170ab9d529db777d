import assert from "node:assert/strict";

import { audit, cell, fire, follow, headline, inMenu, label, logOf, PHONE, placeByHand, playOut, press, see, startGame, testOnEachHost, untilDealt, visitor } from "./harness.js";

const shipsShown = (page) => page.locator(".board").count();

async function twoPlayers(url, rules) {
  const page = await visitor(PHONE, url);
  await startGame(page, rules, "partner", "Ada", { "Second player": "<b>Bo</b>" });
  return page;
}

testOnEachHost("two people play shared on one device, by name and with nothing to hand over", async (url) => {
  const page = await twoPlayers(url, "shared");
  await see(page, "Ada’s turn");
  await fire(page, "0 0");
  assert.equal(await headline(page), "<b>Bo</b>’s turn");
  await fire(page, "5 5");
  assert.deepEqual((await logOf(page)).map((line) => line.split(":")[0]), ["<b>Bo</b> fires at (5, 5)", "Ada fires at (0, 0)"]);
  await audit(page, "one-device-shared");
  await playOut(page);
  assert.match(await headline(page), /^(Ada wins!|<b>Bo<\/b> wins!|A draw)$/);
  await see(page, /The points are \d to \d/);
  await press(page, "Review");
  await see(page, "Ada's shots");
  await page.locator(".page-head").getByLabel("Back").click();
  await press(page, "Rematch");
  await see(page, "<b>Bo</b>’s turn");
  await inMenu(page, "Give up");
  await page.getByRole("heading", { name: "Does <b>Bo</b> give up this game?" }).waitFor();
  await press(page, "Give up");
  await see(page, "<b>Bo</b> gave up.");
  assert.equal(await headline(page), "Ada wins!");
  await page.waitForFunction(() => Object.values(localStorage).some((kept) => kept.includes('"filed":1')));
  await follow(page, "Home");
  await follow(page, "History");
  await see(page, "2 finished games");
});

testOnEachHost("with a board each, a fleet shows only after its owner has taken the device", async (url) => {
  const page = await twoPlayers(url, "classic");
  await audit(page, "hand-over");
  await press(page, "I am Ada");
  await placeByHand(page, "A1", "A2", "A3", "A4", "A5");
  const adas = await page.locator("[data-ship]").evaluateAll((all) => all.map((it) => it.ariaLabel));
  await press(page, "Start");
  await see(page, "Pass the device to <b>Bo</b>");
  assert.equal(await shipsShown(page), 0);
  await press(page, "I am <b>Bo</b>");
  await see(page, "<b>Bo</b>’s fleet");
  await untilDealt(page);
  assert.notDeepEqual(await page.locator("[data-ship]").evaluateAll((all) => all.map((it) => it.ariaLabel)), adas, "the other's draft is not offered");
  await placeByHand(page, "F6", "F7", "F8", "F9", "F10");
  await press(page, "Start");

  await press(page, "I am Ada");
  assert.deepEqual([await label(page, "A1", ".own"), await label(page, "F6", ".own")], ["A1, Carrier", "F6"]);
  await cell(page, "F6").press("Enter");
  await see(page, "Ada hit a ship");
  await page.keyboard.press("Enter");
  assert.equal(await shipsShown(page), 2, "a second Enter does not pass the device on");
  await cell(page, "G6").click();
  await see(page, "Pass the device to <b>Bo</b>.");
  await audit(page, "one-device-turn");
  assert.equal(await headline(page), "Turn done");
  // As when the page is left, to be kept for Back.
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true })));
  assert.equal(await shipsShown(page), 0);
  await page.reload();
  await see(page, "Pass the device to <b>Bo</b>");
  assert.equal(await shipsShown(page), 0);
  await press(page, "I am <b>Bo</b>");
  assert.deepEqual([await label(page, "A1", ".own"), await label(page, "F6", ".own")], ["A1", "F6, Carrier, hit, last shot"]);

  await page.reload();
  await see(page, "Pass the device to <b>Bo</b>");
  assert.equal(await shipsShown(page), 0, "whoever opens the page may not be the one who left it");
  await press(page, "I am <b>Bo</b>");
  await fire(page, "J1");
  await press(page, "Pass to Ada");
  assert.equal(await shipsShown(page), 0);
  await press(page, "I am Ada");
  assert.equal(await label(page, "F6"), "F6, hit, last shot");
});
