// Double taps and held keys.

import assert from "node:assert/strict";
import { test } from "node:test";

import { doubleTap, pointOn, tapTwice } from "./double-tap.js";
import { buttonNamed, cell, fire, label, logOf, newGame, PHONE, placeAtRandom, placeByHand, see, untilDealt, untilShots, visitor, withRules } from "./harness.js";

const GAPS_MS = [100, 250, 400];

const placed = (page) => page.locator('.setup [data-ship]').evaluateAll((all) => all.map((one) => one.ariaLabel));
const untilPlaced = (page, count) => page.waitForFunction((wanted) => document.querySelectorAll(".dock .placed").length === wanted, count);

test("a double tap that slips over a grid line fires once, and quick taps on two cells fire twice", async () => {
  const page = await newGame(PHONE, "shared", "partner", "Ada");
  let shots = 0;
  for (const [row, ms] of GAPS_MS.entries()) {
    await doubleTap(page, cell(page, `${row} 0`), () => untilShots(page, ++shots), { ms, isAtEdge: true });
    await tapTwice(page, await pointOn(cell(page, `${row} 4`)), await pointOn(cell(page, `${row} 5`)), ms, () => untilShots(page, ++shots));
    await untilShots(page, ++shots);
  }
  const cells = (await logOf(page)).reverse().map((line) => /at \((\d), (\d)/.exec(line).slice(1).join(" "));
  assert.deepEqual(cells, ["0 0", "0 4", "0 5", "1 0", "1 4", "1 5", "2 0", "2 4", "2 5"]);
});

test("on the smallest cells too, a double tap aims once and quick taps on two cells aim twice", async () => {
  const page = await withRules(PHONE, { width: 26, height: 26, volley: 9, boards: "shared", ships: [{ name: "Raft", size: 2, count: 9 }] }, "partner");
  for (const [index, ms] of GAPS_MS.entries()) {
    await doubleTap(page, cell(page, `A${index + 1}`), () => {}, { ms, isAtEdge: index > 0 });
    await tapTwice(page, await pointOn(cell(page, `E${index + 1}`)), await pointOn(cell(page, `F${index + 1}`)), ms, () => {});
  }
  await see(page, "Fire!");
});

test("a double tap on Fill in keeps the ships placed by hand, and Shuffle can be tapped quickly", async () => {
  const page = await newGame(PHONE, "classic", "easy");
  await placeByHand(page, "A1", "A3");
  const byHand = await placed(page);
  for (const ms of GAPS_MS) {
    await doubleTap(page, buttonNamed(page, "Fill in"), () => untilPlaced(page, 5), { ms });
    assert.deepEqual((await placed(page)).filter((it) => byHand.includes(it)), byHand);
    await doubleTap(page, buttonNamed(page, "Undo"), () => untilPlaced(page, 2), { ms });
    assert.deepEqual(await placed(page), byHand);
  }
  await page.keyboard.press("s");
  await untilPlaced(page, 5);
  const shuffle = await pointOn(buttonNamed(page, "Shuffle"));
  assert.ok(await tapTwice(page, shuffle, shuffle, 100, () => {}));
});

test("a double tap on water places one ship and leaves it be, and a ship takes both taps", async () => {
  const page = await newGame(PHONE, "classic", "easy");
  await placeByHand(page);
  for (const [index, ms] of GAPS_MS.entries()) {
    await doubleTap(page, cell(page, `B${index + 1}`, ".setup"), () => untilPlaced(page, index + 1), { ms, isAtEdge: index > 0 });
  }
  await see(page, "where the Submarine starts");
  const cruiser = await pointOn(cell(page, "B3", ".setup"));
  assert.ok(await tapTwice(page, cruiser, cruiser, 100, async () => assert.equal(await label(page, "B5", ".setup"), "B5, Cruiser")));
  assert.equal(await label(page, "D3", ".setup"), "D3, Cruiser");
});

test("a double tap acts once on each button that turns into another, or brings one up", async () => {
  for (const ms of GAPS_MS) {
    const page = await newGame(PHONE, "classic", "easy");
    await placeAtRandom(page);
    await fire(page, "A1");
    await untilShots(page, 2);
    await doubleTap(page, buttonNamed(page, "Hint"), () => page.locator(".best").waitFor(), { ms });
    await doubleTap(page, buttonNamed(page, "Menu"), () => page.locator("dialog").waitFor(), { ms });
    await doubleTap(page, buttonNamed(page, "Give up"), () => see(page, "Give up this game?"), { ms });
    await doubleTap(page, buttonNamed(page, "Give up"), () => see(page, "You gave up."), { ms });
    await doubleTap(page, buttonNamed(page, "Review"), () => see(page, "Every shot, and the numbers"), { ms });
    await doubleTap(page, buttonNamed(page, "Back"), () => see(page, "You gave up."), { ms });
    await doubleTap(page, buttonNamed(page, "Rematch"), () => untilDealt(page), { ms });
    await doubleTap(page, buttonNamed(page, "Start"), () => see(page, "Your turn"), { ms });
  }
});

test("a double tap removes one ship from house rules, and hands a device over once", async () => {
  const editor = await visitor(PHONE, "/rules");
  for (const [index, ms] of GAPS_MS.entries()) {
    await doubleTap(editor, editor.getByLabel("Remove this ship").first(), () => {}, { ms });
    assert.equal(await editor.getByLabel("Remove this ship").count(), 4 - index);
  }
  const page = await newGame(PHONE, "classic", "partner", "Ada");
  await doubleTap(page, buttonNamed(page, "I am"), () => see(page, "Ada’s fleet"));
  await doubleTap(page, buttonNamed(page, "Start"), () => see(page, "Pass the device to Player 2"));
});

test("a double tap on Play makes one game, however soon it is made", async () => {
  const page = await visitor(PHONE);
  await page.routeWebSocket(/socket/, () => {});
  await page.reload();
  const made = [];
  page.on("request", (request) => request.url().endsWith("/new-game") && made.push(request));
  await doubleTap(page, buttonNamed(page, "Play"), () => page.waitForURL("**/g/*"));
  await page.keyboard.press("Enter");
  await page.evaluate(() => fetch("/healthz"));
  assert.equal(made.length, 1);
});

test("a second tap does nothing on the screen that the first one brought", async () => {
  const page = await newGame(PHONE, "classic", "easy");
  await untilDealt(page);
  await doubleTap(page, page.getByRole("button", { name: "Start" }), () => see(page, "Your turn"));
  assert.deepEqual(await logOf(page), []);
});

test("a double tap on the winning cell starts no rematch", async () => {
  const page = await withRules(PHONE, { width: 2, height: 2, boards: "shared", ships: [{ name: "Raft", size: 1, count: 4 }] }, "partner");
  for (const name of ["A1", "B1", "A2"]) await fire(page, name);
  const bringRematchUnderTheFinger = async () => {
    await see(page, "The points are");
    await page.getByRole("button", { name: "Rematch" }).evaluate((rematch) => Object.assign(rematch.style, { position: "fixed", inset: 0, zIndex: 9 }));
  };
  await doubleTap(page, cell(page, "B2"), bringRematchUnderTheFinger);
  assert.equal((await logOf(page)).length, 4);
});

test("a second tap does nothing on the page that the first one opened", async () => {
  const page = await visitor(PHONE, "/rules");
  await doubleTap(page, page.getByRole("button", { name: "Play by these rules" }), () => see(page, "Find the fleet"));
});

test("Enter twice on a hit loses no turn", async () => {
  const page = await withRules(PHONE, { width: 2, height: 2, again_on_hit: true, repeat_shot: "lose-turn", ships: [{ name: "Raft", size: 1, count: 4 }] });
  await placeAtRandom(page);
  await page.clock.setFixedTime(0);
  await cell(page, "A1").press("Enter");
  await untilShots(page, 1);
  await page.keyboard.press("Enter");
  await fire(page, "B2");
  assert.deepEqual((await logOf(page)).map((line) => line.slice(0, 19)), ["You fire at B2: hit", "You fire at A1: hit"]);
});

test("a double tap or a held key on the advisor's Miss tells one result", async () => {
  const page = await visitor(PHONE, "/advisor");
  await page.locator(".best").waitFor();
  const results = () => page.locator(".history li").allTextContents();
  const settled = () => page.locator(".status:not(.stale)").waitFor();
  await doubleTap(page, page.getByRole("button", { name: "Miss" }), () => see(page, "E5 miss"));
  await settled();
  assert.deepEqual(await results(), ["E5 miss"]);

  await page.keyboard.down("Enter");
  await page.locator(".history li:not(.pending)").nth(1).waitFor();
  await page.keyboard.down("Enter");
  await settled();
  assert.equal((await results()).length, 2);
});
