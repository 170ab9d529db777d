// Where cells and ships lie on a preset's board.

import { readingOrder, shapeOf } from "./shapes.js";

/** @import { Ship } from "./types.js" */
/** @import { Cell, PresetShown, ShipClassShown } from "./wire.js" */

/** The mark of a cell of which nothing is known, and of one that is water because a wreck is beside it. */
export const OPEN = "-";
export const WATER = "~";
export const ISLAND = "^";

/** @type {(preset: PresetShown, ship: {name: string}) => ShipClassShown} */
export const classOf = (preset, ship) => /** @type {ShipClassShown} */ (preset.classes.find(({ name }) => name === ship.name));

/** @type {(preset: PresetShown, cell: Cell) => number} */
export const indexOf = (preset, [column, row]) => row * preset.width + column;

/** A chart's marks, a row each. @type {(marks: string, width: number) => string[]} */
export const rowsOf = (marks, width) => marks.match(new RegExp(`.{${width}}`, "g")) ?? [];

/** @type {(a: Cell, b: Cell) => boolean} */
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(cells: Cell[] | undefined, cell: Cell) => boolean} */
export const holds = (cells, cell) => cells?.some((other) => same(other, cell)) ?? false;

/** @type {(size: {width: number, height: number}, cell: Cell) => boolean} */
export const isOnBoard = ({ width, height }, [column, row]) => column >= 0 && row >= 0 && column < width && row < height;

/** The top left of its box. A ship starts at the leftmost cell of its top row. @type {(preset: PresetShown, ship: Ship) => Cell} */
export function cornerOf(preset, ship) {
  const [[indent] = [0]] = [...shapeOf(classOf(preset, ship), ship.orientation).cells].sort(readingOrder);
  return [ship.start[0] - indent, ship.start[1]];
}

/** Each keeps its place in the list however the ship is turned. @type {(preset: PresetShown, ship: Ship) => Cell[]} */
export function cellsOf(preset, ship) {
  const [left, top] = cornerOf(preset, ship);
  return shapeOf(classOf(preset, ship), ship.orientation).cells.map(([column, row]) => [left + column, top + row]);
}

/** @type {(ship: Ship, from: Cell, to: Cell) => Ship} */
export const moved = (ship, from, to) => ({ ...ship, start: [ship.start[0] + to[0] - from[0], ship.start[1] + to[1] - from[1]] });

/** @type {(value: number, highest: number) => number} */
export const clamp = (value, highest) => Math.max(0, Math.min(value, highest));

/**
 * `ship`, slid until all of it is on the board.
 * @param {PresetShown} preset
 * @param {Ship} ship
 * @returns {Ship}
 */
export function slidOnBoard(preset, ship) {
  const [{ width, height }, corner] = [shapeOf(classOf(preset, ship), ship.orientation), cornerOf(preset, ship)];
  return moved(ship, corner, [clamp(corner[0], preset.width - width), clamp(corner[1], preset.height - height)]);
}
