import assert from "node:assert/strict";
import { test } from "node:test";

import { audit, buttonNamed, cell, DESKTOP, fire, inMenu, join, killServer, label, logOf, newGame, overflow, PHONE, placeAtRandom } from "./harness.js";
import { playOut, press, restartServer, see, SMALL_PHONE, untilShots, visitor, withRules } from "./harness.js";

const cellsWith = (page, look) => page.locator(`[data-cell]${look}`).evaluateAll((all) => all.map((one) => one.dataset.cell).join(" "));
const covered = (page) => cellsWith(page, ".covered");
const untilMyTurn = (page) => page.locator(".target .armed").waitFor();

/** No one weapon can sink the fleet. */
const ARMED = {
  islands: ["F5"],
  ships: [{ name: "Barge", size: 5, count: 3 }],
  weapons: [{ name: "Hook", shape: ["#..", "###"] }, { name: "Torpedo", runs: true }],
};

test("in a game of arsenal a weapon waits for its charge, is previewed, is spent only by Fire, and counts as one shot", async () => {
  const page = await newGame(SMALL_PHONE, "arsenal", "easy");
  await placeAtRandom(page);
  await untilMyTurn(page);
  await buttonNamed(page, "Bomb").click({ force: true });
  await see(page, "The Bomb is not ready");
  const charge = Number(/\d+/.exec(await page.locator(".charge").textContent()));
  for (let row = 1; row <= charge; row += 1) await fire(page, `J${row}`);
  await untilMyTurn(page);
  await see(page, "Weapons ready");

  const [shots, board] = [(await logOf(page)).length, await page.locator(".target .board").boundingBox()];
  await press(page, "Bomb");
  assert.ok(await buttonNamed(page, "Fire").isDisabled());
  for (const name of ["E5", "A1", "A1"]) await cell(page, name).tap();
  await see(page, "Fire the Bomb at A1?");
  assert.deepEqual([await covered(page), (await logOf(page)).length, await overflow(page)], ["A1 B1 A2 B2", shots, 0]);
  assert.deepEqual(await page.locator(".target .board").boundingBox(), board);
  await audit(page, "aiming-a-bomb");
  await press(page, "Fire");
  await untilShots(page, shots + 2);
  assert.match((await logOf(page))[1], /^You fire the Bomb at A1: /);
  assert.equal(await cellsWith(page, ".last:is(.target *)"), "A1 B1 A2 B2");
  await buttonNamed(page, "Bomb, 0 left").waitFor();

  await playOut(page);
  const [isWon, story] = [(await page.locator("h1").textContent()).includes("Victory"), await page.locator(".story").textContent()];
  assert.equal(Number(/in (\d+) shots/.exec(story)[1]), await page.locator(isWon ? ".log .yours" : ".log .theirs").count());
  await press(page, "Review");
  await see(page, "Every shot, and the numbers");
});

test("keys choose, turn and put away a weapon, and a torpedo comes from any edge with a clear run", async () => {
  const page = await withRules(DESKTOP, ARMED, "easy");
  await placeAtRandom(page);
  await untilMyTurn(page);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
    return covered(page);
  };
  assert.equal(await keys("w", "ArrowDown", "ArrowRight", "Enter"), "A2 A3 B3 C3");
  assert.equal(await label(page, "C3"), "C3, aimed");
  assert.equal(await keys("r"), "B1 C1 B2 B3");
  assert.equal(await keys("Escape", "f"), "");

  await keys("w", "w");
  await cell(page, "C5").click();
  assert.equal(await covered(page), "A5 B5 C5 D5 E5");
  for (const way of ["down from C1", "up from C10", "from A5 to the right"]) await press(page, "Turn").then(() => see(page, `Fire the Torpedo ${way}?`));
  await cell(page, "J5").click();
  assert.equal(await covered(page), "G5 H5 I5 J5");
  assert.equal(await page.locator(".log .yours").count(), 0);
  await keys("f");
  await page.locator(".log .yours").getByText("You fire the Torpedo from J5 to the left").waitFor({ state: "attached" });
});

test("a hint aims the weapon that it advises", async () => {
  // Nearly every cell must be hit, and one bomb covers them all.
  const page = await withRules(PHONE, { width: 3, height: 3, ships: [{ name: "Ring", shape: ["###", "#.#", "##."] }], weapons: [{ name: "Bomb", shape: ["###", "###", "###"] }] }, "easy");
  await placeAtRandom(page);
  await untilMyTurn(page);
  await press(page, "Hint");
  await see(page, "Try the Bomb at");
  const [, middle] = /at (\w+)/.exec(await page.locator(".prompt").textContent());
  assert.ok((await covered(page)).split(" ").length > 5);
  await press(page, "Fire");
  await page.locator(".log .yours").getByText(`You fire the Bomb at ${middle}:`).waitFor({ state: "attached" });
});

test("two at one shared board each have their own weapons", async () => {
  const page = await withRules(PHONE, { ...ARMED, boards: "shared" }, "partner", { "Your name": "Ada", "Second player": "Bo" });
  await untilMyTurn(page);
  for (const [shots, name] of ["B2", "H8"].entries()) {
    await press(page, "Hook, 1 left");
    await cell(page, name).tap();
    await press(page, "Fire");
    await untilShots(page, shots + 1);
  }
  assert.deepEqual((await logOf(page)).map((line) => line.split(" ")[0]).sort(), ["Ada", "Bo"]);
  assert.equal(await page.locator('.scores [aria-label^="Hook, 0 left"]').count(), 2);
});

test("a weapon that is fired with no connection arrives once, and the friend and an onlooker see it", async () => {
  const host = await withRules(DESKTOP, ARMED, "friend", { "Your name": "Ada" });
  const players = [host, await join(host, PHONE, "Bo")];
  for (const page of players) await placeAtRandom(page);
  for (const page of players) await page.locator(".battle").waitFor();
  await inMenu(host, "Let others watch");
  const onlooker = await visitor(SMALL_PHONE, await host.locator("dialog input").inputValue());
  await host.keyboard.press("Escape");
  const [first, second] = (await host.locator(".target .armed").count()) > 0 ? players : players.reverse();

  await killServer();
  await press(first, "Hook");
  await cell(first, "B2").click();
  await press(first, "Fire");
  assert.equal(await cellsWith(first, '[data-glyph="aimed"]'), "A2 A3 B3 C3");
  await restartServer();
  for (const page of [first, second, onlooker]) {
    await untilShots(page, 1);
    assert.deepEqual([(await logOf(page)).length, await cellsWith(page, ".last")], [1, "A2 A3 B3 C3"]);
  }
  for (const page of [second, onlooker]) assert.equal(await page.locator('.arms[aria-label^="Hook, 0 left"]').count(), 1);
  await audit(onlooker, "watching-weapons");
});

test("the advisor shows a weapon's best aim, and asks for its cells in turn", async () => {
  const page = await visitor(PHONE, "/advisor");
  await page.getByLabel("Rules").selectOption("arsenal");
  await press(page, "Missile");
  const cells = (await covered(page)).split(" ");
  assert.equal(cells.length, 5);
  await audit(page, "advisor-aim");
  for (const name of cells) {
    await see(page, `What happened at ${name}?`);
    await press(page, /^Miss$/);
  }
  await see(page, "The best shot is");
  assert.equal(await cellsWith(page, '[data-glyph="miss"]'), cells.join(" "));
});
