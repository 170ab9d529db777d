import assert from "node:assert/strict";
import { test } from "node:test";

import { audit, cell, DESKTOP, fire, inMenu, join, label, logOf, newGame, PHONE, place, placeAtRandom, placeByHand } from "./harness.js";
import { press, resign, see, untilDealt, untilShots, visitor } from "./harness.js";

/** In a game, chooses a notation by its example. */
async function choose(page, example) {
  await inMenu(page, "Settings");
  await page.getByLabel(example, { exact: true }).check();
  await page.keyboard.press("Escape");
}

const labels = (page, role) => page.locator(`.target [role="${role}"]`).allTextContents();

test("two friends each read the game in their own notation", async () => {
  const ada = await newGame(DESKTOP, "duel", "friend", "Ada");
  const bo = await join(ada, PHONE, "Bo");
  await placeByHand(ada, "0 0", "0 1");
  await choose(ada, "G2");
  assert.match(await label(ada, "B3", ".setup"), /^B3, Battleship/, "the ships placed so far stay");
  await untilDealt(bo);
  await choose(bo, "Б7");
  await place(ada, "C1", "D1");
  await press(ada, "Start");
  await placeByHand(bo, "Б7", "А1", "А2", "А3");
  await press(bo, "Start");

  await fire(ada, "G2");
  await untilShots(bo, 1);
  assert.deepEqual([await logOf(ada), await logOf(bo)], [["You fire at G2: hit."], ["Ada fires at Б7: hit."]]);
  assert.equal(await label(bo, "Б7", ".own"), "Б7, Carrier, hit, last shot");
  assert.equal((await labels(ada, "rowheader")).join(""), "ABCDEFGHIJ");
  assert.equal((await labels(bo, "columnheader")).join(""), "RowАБВГДЕЖЗИК");
  await cell(ada, "G2").click();
  await see(ada, "G2 was already fired at.");
  await audit(bo, "cyrillic");

  await choose(ada, "Usual");
  await untilShots(ada, 1);
  assert.deepEqual(await logOf(ada), ["You fire at (1, 6): hit."]);
});

test("hints, the review and the daily game follow the choice", async () => {
  const page = await newGame(DESKTOP, "milton-bradley", "easy");
  await placeAtRandom(page);
  await fire(page, "A10");
  await choose(page, "Б7");
  await see(page, "Your turn");
  await press(page, "Hint");
  await see(page, /Try [А-К]\d/);
  await resign(page);
  await press(page, "Review");
  await press(page, "Every shot");
  await see(page, /Shot 1 at К1/);

  await page.goto(new URL("/daily", page.url()).href);
  await press(page, /^Play$/);
  await fire(page, "Б7");
  assert.match((await logOf(page))[0], /^You fire at Б7/);
});

test("a kept choice that is no longer offered is passed over", async () => {
  const page = await visitor(DESKTOP);
  await page.evaluate(() => localStorage.setItem("preferences", '{"coords":"руны","name":"Ada"}'));
  await page.goto(new URL("/advisor", page.url()).href);
  await see(page, "What happened at E5?");
});

test("a change in mid-game redraws the same elements, and asks for nothing", async () => {
  const page = await newGame(DESKTOP, "salvo", "easy");
  await placeAtRandom(page);
  // They can sink no ship, so the computer fires five too.
  for (const name of ["A1", "C1", "E1", "G1", "B7"]) await cell(page, name).click();
  await press(page, "Fire");
  await untilShots(page, 10);
  await cell(page, "C3").click();
  await press(page, "Hint");
  await see(page, /Try [A-J]\d/);
  const elements = await page.evaluateHandle(() => [...document.querySelectorAll("main *")]);
  const asked = [];
  for (const kind of ["request", "websocket"]) page.on(kind, (it) => asked.push(it.url()));

  await choose(page, "Б7");
  await see(page, /Try [А-К]\d/);
  assert.match(await label(page, "В3"), /aimed/);
  assert.match((await logOf(page)).at(-5), /^You fire at Б7/);
  assert.equal(await elements.evaluate((all) => all.filter((it) => !it.isConnected).length), 0);
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Menu");
  assert.deepEqual(asked, []);
});
