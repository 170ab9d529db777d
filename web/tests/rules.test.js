// The rules that the page repeats, against cases that Rust generates. `cargo test` keeps those fresh.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Draft } from "../js/draft.js";
import { cellsOf } from "../js/geometry.js";
import { flipped, readingOrder, shapeOf, turned, waysOf } from "../js/shapes.js";
import { objectionTo, reachOf, strikesAt } from "../js/strike.js";
import { toggleAim } from "../js/volley.js";

/** Each preset of a file, with the cases on the lines after it. */
function casesIn(file) {
  const groups = [];
  for (const line of readFileSync(`${import.meta.dirname}/cases/${file}`, "utf8").trim().split("\n")) {
    const read = JSON.parse(line);
    if (read.preset) groups.push({ preset: read.preset, cases: [] });
    else groups.at(-1).cases.push(read);
  }
  return groups;
}

/** Guards against fresh cases that no longer reach some refusal. */
function assertReached(refusals, kinds) {
  assert.ok(refusals.includes(null), "nothing was taken");
  for (const kind of kinds) assert.ok(refusals.some((refusal) => refusal?.id === kind), `no case of "${kind}"`);
}

test("a ship is put down or refused as in Rust, with the same message", () => {
  const refusals = [];
  for (const { preset, cases } of casesIn("placing.jsonl")) {
    const draft = new Draft(preset);
    for (const [step, { held, ways, start, orientation, cells, refusal }] of cases.entries()) {
      draft.hold(held);
      draft.orientation = orientation;
      assert.deepEqual([preset.name, step, draft.place(draft.heldAt(start))], [preset.name, step, refusal]);
      assert.deepEqual(waysOf(draft.classes[held]), ways);
      if (cells) assert.deepEqual(cellsOf(preset, draft.ships[held]).sort(readingOrder), cells);
      refusals.push(refusal);
    }
  }
  assertReached(refusals, ["fleet-off-board", "fleet-partly-off-board", "fleet-on-island", "fleet-overlap", "fleet-touch"]);
});

test("a ship turns clockwise and flips left to right, however it lies", () => {
  const look = (cells) => String([...cells].sort(readingOrder));
  for (const kind of casesIn("placing.jsonl").at(-1).preset.classes) {
    for (const way of waysOf(kind)) {
      const { cells, width, height } = shapeOf(kind, way);
      assert.equal(look(shapeOf(kind, turned(kind, way)).cells), look(cells.map(([x, y]) => [height - 1 - y, x])));
      assert.equal(look(shapeOf(kind, flipped(kind, way)).cells), look(cells.map(([x, y]) => [width - 1 - x, y])));
    }
  }
});

test("a weapon is aimed in the ways that Rust has, and reaches the same cells", () => {
  const refusals = [];
  for (const { preset, cases } of casesIn("striking.jsonl")) {
    for (const { marks, cell, aims } of cases) {
      for (const { strike, reach, refusal } of aims) {
        assert.deepEqual([strike, reachOf(preset, marks, strike), objectionTo(preset, marks, strike)], [strike, reach, refusal]);
        refusals.push(refusal);
      }
      // The page also offers a torpedo that runs through the cell from elsewhere.
      const offered = preset.weapons.flatMap((weapon) => strikesAt(preset, weapon, cell)).filter((strike) => String(strike.cell) === String(cell));
      const names = (strikes) => strikes.map(({ weapon, orientation }) => `${weapon} ${orientation}`).sort();
      assert.deepEqual(names(offered), names(aims.map(({ strike }) => strike)));
    }
  }
  assertReached(refusals, ["move-nothing-in-reach"]);
});

test("a cell is aimed at, let go or refused as in Rust, with the same message", () => {
  const refusals = [];
  for (const { preset, cases } of casesIn("aiming.jsonl")) {
    for (const [turn, { picks, ...game }] of cases.entries()) {
      let volley = { aimed: [] };
      for (const { cell, refusal, aimed } of picks) {
        volley = toggleAim(preset, game, volley.aimed, cell);
        assert.deepEqual([preset.name, turn, volley], [preset.name, turn, { aimed, refusal }]);
        refusals.push(refusal);
      }
    }
  }
  assertReached(refusals, ["move-wrong-count", "move-already-fired", "move-known-water", "move-island"]);
});
