// The water of a board with its ships, and a small picture of a board that takes no input.

import { hull } from "../art/hulls.js";
import { islands } from "../art/islands.js";
import { MARKS } from "../art/marks.js";
import { classOf, cornerOf, ISLAND } from "../geometry.js";
import { cellsIn, matrixOf, shapeOf } from "../shapes.js";
import { classes, h } from "../view.js";

/** @import { Ship } from "../types.js" */
/** @import { Child } from "../view.js" */
/** @import { PresetShown } from "../wire.js" */

/** @typedef {Ship & {look?: string, key?: number}} DrawnShip One that may move needs a key. */

/** By a chart's character. @type {Record<string, keyof typeof MARKS>} */
export const GLYPHS = { o: "miss", x: "hit", "#": "wreck", "~": "water", "+": "aimed" };

/** Only what comes while the player watches is animated. @param {Element} element */
export const markAsNew = (element) => element.classList.add("new");

/** @type {(preset: PresetShown, ships: DrawnShip[]) => Child} */
export const water = (preset, ships) => h("div", { class: "ships" }, islands(preset.islands), ships.map((ship) => vessel(preset, ship)));

/** @type {(preset: PresetShown, ship: DrawnShip) => Child} */
function vessel(preset, ship) {
  const [kind, [column, row]] = [classOf(preset, ship), cornerOf(preset, ship)];
  const [{ width, height }, lying] = [shapeOf(kind), shapeOf(kind, ship.orientation)];
  const corner = { "--x": column + (lying.width - width) / 2, "--y": row + (lying.height - height) / 2 };
  const place = { ...corner, "--across": width, "--down": height, "--size": kind.size, "--turn": String(matrixOf(ship.orientation)) };
  // With another key once it has sunk, it enters again, and so is seen to go down.
  const drawing = h("div", { key: String(ship.sunk), class: ship.sunk && "sunk", onenter: markAsNew }, hull(kind));
  return h("div", { key: ship.key ?? String(ship.start), class: classes("ship", ship.look), ...place, onenter: markAsNew }, drawing);
}

/**
 * @param {string[]} rows Of a chart's characters.
 * @param {Child} [ships] From `water`.
 */
export function sketch(rows, ships = h("div", { class: "ships" }, islands(cellsIn(rows, ISLAND)))) {
  const marks = rows.flatMap((line, row) =>
    [...line].map((character, column) => {
      const glyph = GLYPHS[character];
      return glyph && h("span", { class: `mark ${glyph}`, "--x": column + 1, "--y": row + 1 }, MARKS[glyph]);
    }),
  );
  return h("div", { class: "sketch", "aria-hidden": true, "--columns": rows[0]?.length, "--rows": rows.length }, ships, marks);
}
