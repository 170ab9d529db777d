import assert from "node:assert/strict";
import { test } from "node:test";

import { audit, buttonNamed, cell, DESKTOP, label, newGame, PHONE, place, placeByHand, press, resign, see, untilDealt, withRules } from "./harness.js";

const fleetOn = (page) => page.locator(".setup [data-ship]").evaluateAll((all) => all.map((one) => one.ariaLabel));
const cellsOf = (page, ship) => page.locator(`.setup [data-ship="${ship}"]`).evaluateAll((all) => all.map((one) => one.dataset.cell));
const shuffle = async (page) => {
  await press(page, /Fill in|Shuffle/);
  await page.locator("[aria-busy]").waitFor({ state: "detached" });
};

/** A browser makes the click of a tap only after the finger has lifted. */
async function tap(target) {
  const next = await target.evaluateHandle(() => ({ click: new Promise((resolve) => addEventListener("click", () => resolve(), { once: true })) }));
  await target.tap();
  await next.evaluate(({ click }) => click);
}

test("a fleet is dealt once, and a tap on water or Undo leaves it be", async () => {
  const page = await newGame(PHONE, "classic", "easy");
  await untilDealt(page);
  const dealt = await fleetOn(page);
  assert.equal(dealt.length, 17);
  await tap(page.locator(".setup [role=gridcell]:not([data-ship])").first());
  await page.keyboard.press("u");
  assert.deepEqual(await fleetOn(page), dealt);
  await page.reload();
  await untilDealt(page);
  assert.deepEqual(await fleetOn(page), dealt);
});

test("a ship slides in from the edge, and a refusal gives its reason", async () => {
  const page = await newGame(DESKTOP, "duel", "easy");
  await placeByHand(page, "8 6", "3 6");
  await see(page, "The Battleship crosses the Carrier at (5, 6).");
  await page.reload();
  assert.equal(await label(page, "9 6", ".setup"), "(9, 6), Carrier");
});

test("Turn turns the ship in hand and no other, also after a refusal", async () => {
  const page = await newGame(PHONE, "classic", "easy");
  await placeByHand(page, "F3", "D3");
  await see(page, "The Battleship crosses");
  await press(page, "Turn");
  await see(page, "Tap where the Battleship starts. It will point down.");
  await place(page, "D3");
  assert.deepEqual([await cellsOf(page, "Carrier"), await cellsOf(page, "Battleship")], [["F3", "G3", "H3", "I3", "J3"], ["D3", "D4", "D5", "D6"]]);
});

test("a tap turns a ship about that cell, or to the nearest place that has room, or says that none has", async () => {
  const page = await newGame(PHONE, "classic", "easy");
  await placeByHand(page, "C5", "A1", "H10", "A10", "I1");
  await tap(cell(page, "D5", ".setup"));
  assert.deepEqual(await cellsOf(page, "Carrier"), ["D4", "D5", "D6", "D7", "D8"]);
  await tap(cell(page, "J10", ".setup"));
  await tap(cell(page, "D1", ".setup"));
  assert.deepEqual([await cellsOf(page, "Cruiser"), await cellsOf(page, "Battleship")], [["J8", "J9", "J10"], ["C1", "C2", "C3", "C4"]]);

  const narrow = await withRules(PHONE, { width: 4, height: 2, ships: [{ name: "Raft", size: 3 }] });
  await tap(narrow.locator(".setup [data-ship]").first());
  await see(narrow, "There is no room to turn the Raft.");
});

test("a mouse drags ships in and about", async () => {
  const page = await newGame(DESKTOP, "classic", "easy");
  await placeByHand(page);
  await buttonNamed(page, "Cruiser").dragTo(cell(page, "C3", ".setup"));
  assert.equal(await label(page, "B3", ".setup"), "B3, Cruiser");
  await cell(page, "D3", ".setup").dragTo(cell(page, "J10", ".setup"));
  await shuffle(page);
  assert.equal((await fleetOn(page)).length, 17);
  assert.deepEqual(await cellsOf(page, "Cruiser"), ["H10", "I10", "J10"]);
});

test("a finger drags a ship, and is told of a dead end that it can leave", async () => {
  const page = await newGame(PHONE, "sea-battle-9", "easy");
  await placeByHand(page);
  for (const name of ["C2", "C5", "C8"]) await tap(cell(page, name, ".setup"));
  await see(page, "leave no room for the rest");

  const screen = await page.context().newCDPSession(page);
  const touch = async (type, name) => {
    const box = name && (await cell(page, name, ".setup").boundingBox());
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: box ? [{ x: box.x + 9, y: box.y + 9 }] : [] });
  };
  for (const [from, to] of [["C2", "A1"], ["C5", "A3"], ["C8", "A5"]]) {
    await touch("touchStart", from);
    await touch("touchMove", to);
    await touch("touchEnd");
    await see(page, `Battleship at ${to}.`);
  }
  await press(page, "Place the rest and start");
  await see(page, "Your turn");
});

test("a rematch offers the last fleet, as it lay however often it is changed", async () => {
  const page = await newGame(PHONE, "duel", "easy");
  await placeByHand(page, "5 6", "3 3", "0 0", "4 9");
  assert.equal(await page.getByText("Last fleet").count(), 0);
  const first = await fleetOn(page);
  await press(page, "Start");
  await resign(page);
  await press(page, "Rematch");

  await untilDealt(page);
  await press(page, "Last fleet");
  await cell(page, "0 0", ".setup").click();
  assert.notDeepEqual(await fleetOn(page), first);
  await press(page, "Last fleet");
  assert.deepEqual(await fleetOn(page), first);
  await audit(page, "last-fleet");
  assert.equal(new Set(await page.locator(".tools button").evaluateAll((all) => all.map((it) => it.offsetTop))).size, 1, "the tools are in one row");
  await press(page, "Start");
  await see(page, "Your turn");
  assert.equal(await label(page, "9 6", ".own"), "(9, 6), Carrier");
});

test("Undo takes back each change in turn, by button or by key", async () => {
  const page = await newGame(PHONE, "classic", "easy");
  await untilDealt(page);
  const changes = [() => press(page, "Clear"), () => place(page, "A1"), () => place(page, "C1"), () => place(page, "J10"), () => shuffle(page), () => shuffle(page)];
  const before = [];
  for (const change of changes) {
    before.push(await fleetOn(page));
    await change();
  }
  for (const [index, ships] of before.reverse().entries()) {
    await (index % 2 === 0 ? page.keyboard.press("u") : press(page, "Undo"));
    assert.deepEqual(await fleetOn(page), ships);
  }
  assert.ok(await buttonNamed(page, "Undo").isDisabled());
});
