import assert from "node:assert/strict";
import { test } from "node:test";

import { anotherTab, audit, buttonNamed, cell, DESKTOP, fire, headline, inMenu, invite, join, killServer, label, logOf } from "./harness.js";
import { newGame, PHONE, place, placeAtRandom, placeByHand, playOut, press, resign, restartServer, see, untilShots, visitor } from "./harness.js";

const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };

async function checkFairPlay(page) {
  await inMenu(page, "Fair play");
  await see(page, "Checked: no ship moved.");
  await page.keyboard.press("Escape");
}

async function assertInView(locator) {
  const [{ y, height }, viewport] = [await locator.boundingBox(), locator.page().viewportSize()];
  assert.ok(y >= 0 && y + height <= viewport.height, `${await locator.textContent()} is at ${y}`);
}

const enlargeText = (page) => page.evaluate(() => void (document.documentElement.style.fontSize = "200%"));

test("two friends finish a duel, through a reload, a second tab and a killed server", async () => {
  const ada = await newGame(DESKTOP, "duel", "friend", "Ada");
  await ada.locator(".invite img").waitFor();
  await press(ada, "Place my ships");
  await placeByHand(ada, "0 0", "0 1");
  await audit(ada, "placing");
  await press(ada, "Invite");
  const bo = await join(ada, PHONE, "Bo");
  await see(ada, "Bo is placing ships");
  await place(ada, "0 2", "0 3");
  await press(ada, "Start");
  await see(ada, "Waiting for Bo");
  await audit(ada, "waiting");
  await placeByHand(bo, "5 0", "0 1", "0 2", "7 3");
  await press(bo, "Start");

  await fire(ada, "7 3");
  assert.deepEqual(await logOf(ada), ["You fire at (7, 3): hit."]);
  await untilShots(bo, 1);
  assert.match(await label(bo, "7 3", ".own"), /Patrol Boat, hit/);
  assert.equal(await bo.locator(".target .ship").count(), 0, "no enemy ship is on the page");
  await fire(ada, "8 3");
  await cell(ada, "7 3").click();
  await see(ada, "(7, 3) was already fired at.");
  await untilShots(bo, 2);
  await cell(bo, "0 0").click();
  await see(bo, "It is not your turn yet.");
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
  const tab = await anotherTab(bo, address);
  await see(ada, "Bo’s turn");

  await killServer();
  await see(tab, "Reconnecting");
  await cell(tab, "2 1").click();
  await restartServer();
  await see(ada, "Bo fires at (2, 1): hit.");

  await Promise.all([playOut(ada), playOut(tab)]);
  const verdicts = [await headline(ada), await headline(tab)];
  assert.deepEqual(verdicts.sort(), ["Defeat", "Victory!"]);
  for (const page of [ada, tab]) {
    await checkFairPlay(page);
    assert.equal(await page.locator(".ship").count(), 8, "both fleets are shown");
  }

  await press(ada, "Rematch");
  await see(tab, "Ada wants a rematch!");
  await press(tab, "Accept");
  await see(ada, "Place your fleet");
});

test("two friends finish a shared game, whose names stay text", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const ada = await newGame(PHONE, "shared", "friend", "Ada");
  const link = await invite(ada);
  await press(ada, "Copy link");
  await see(ada, "The link is copied.");
  await audit(ada, "invite");

  const late = await visitor(PHONE, link);
  await see(late, "Ada challenges you");
  await audit(late, "join");
  const bo = await join(ada, DESKTOP, name);
  await see(ada, "Your turn");
  await late.reload();
  await see(late, "This game is full");

  const square = ada.locator('.target [role="row"]').nth(1 + 2).getByRole("gridcell").nth(7);
  await square.tap();
  await see(bo, "Ada fires at (2, 7):");
  await fire(bo, "2 7");
  await see(ada, `${name} fires at (2, 7): already fired at, so the turn is lost.`);
  assert.equal(await ada.locator("main img").count(), 0);
  assert.equal(await ada.locator("button", { hasText: "Hint" }).count(), 0);
  await audit(ada, "shared");

  await Promise.all([playOut(ada), playOut(bo)]);
  const [high, low] = (await ada.locator(".story").textContent()).match(/\d/g);
  assert.equal(Number(high) + Number(low), 6);
  await checkFairPlay(bo);
  await audit(bo, "shared");
});

test("a sinking shows its wreck, and no other ship", async () => {
  const ada = await newGame(DESKTOP, "sea-battle-10", "friend", "Ada");
  const bo = await join(ada, PHONE, "Bo");
  for (const page of [ada, bo]) {
    await placeByHand(page, "A1", "C3", "G3", "A5", "D5", "G5", "A7", "C7", "E7", "G7");
    await press(page, "Start");
  }
  for (const name of ["A1", "C3", "E3", "D3"]) await fire(ada, name);
  await see(ada, "You fire at D3: hit, and the Cruiser is sunk. It lay from C3 to E3.");
  await see(bo, "Ada fires at D3: hit, and your Cruiser is sunk. It lay from C3 to E3.");
  assert.deepEqual([await label(ada, "C3"), await label(ada, "A1")], ["C3, Cruiser, sunk", "A1, hit"]);
  assert.equal(await ada.locator(".target .ship").count(), 1);
  assert.equal(await bo.locator(".target .ship").count(), 0);
  await audit(ada, "wreck");
  await resign(ada);
  await checkFairPlay(ada);
});

test("an offer of a rematch is in view, even with large text or from the review, and a no is told", async () => {
  const ada = await newGame(SMALL, "classic", "friend", "Ada");
  const bo = await join(ada, SMALL, "Bo");
  for (const page of [ada, bo]) await placeAtRandom(page);
  await fire(ada, "A1");
  await resign(bo);
  await press(bo, "Rematch");
  await see(ada, "Bo wants a rematch!");
  await audit(ada, "offer");
  for (const look of [() => {}, enlargeText]) {
    await look(ada);
    for (const part of [ada.getByText("wants a rematch"), buttonNamed(ada, "Accept"), buttonNamed(ada, "No thanks")]) await assertInView(part);
  }

  await buttonNamed(ada, "No thanks").press("Enter");
  await see(ada, "You said no to a rematch");
  assert.equal(await ada.locator(":focus").textContent(), "Rematch");
  await see(bo, "Ada said no to a rematch");
  await bo.reload();
  await see(bo, "Ada said no to a rematch");

  await press(bo, "Review");
  await press(ada, "Rematch");
  await bo.locator("#toasts").getByText("Ada offers a rematch.").waitFor();
});

test("a phrase outlasts shots and a reload, and is also a notice where it would be out of view", async () => {
  const ada = await newGame(DESKTOP, "shared", "friend", "Ada");
  const bo = await join(ada, SMALL, "Bo");
  const sayToBo = async (phrase) => {
    await press(ada, "Say");
    await press(ada, phrase);
    await see(ada, `You say: ${phrase}`);
  };
  await see(bo, "Ada’s turn");
  await sayToBo("Good luck!");
  await fire(ada, "0 0");
  await see(bo, "Your turn");
  await fire(bo, "0 1");
  await bo.reload();
  await assertInView(bo.locator("main").getByText("Ada says: Good luck!"));
  await audit(bo, "phrase");
  await enlargeText(bo);
  await sayToBo("Good shot!");
  await bo.locator("#toasts").getByText("Ada says: Good shot!").waitFor();
});
