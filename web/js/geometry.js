// Where cells and ships lie on a preset's board.

/** @import { Ship } from "./types.js" */
/** @import { Cell, PresetShown, ShipClassShown } from "./wire.js" */

/** The mark of a cell of which nothing is known, and of one that is water because a wreck is beside it. */
export const OPEN = "-";
export const WATER = "~";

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

/** @type {(preset: PresetShown, cell: Cell) => boolean} */
export const isOnBoard = ({ width, height }, [column, row]) => column >= 0 && row >= 0 && column < width && row < height;

/** @type {(ship: Pick<Ship, "start" | "orientation">, steps: number) => Cell} */
export const along = ({ start: [column, row], orientation }, steps) =>
  orientation === "H" ? [column + steps, row] : [column, row + steps];

/** @type {(preset: PresetShown, ship: Ship) => Cell[]} */
export const cellsOf = (preset, ship) =>
  Array.from({ length: classOf(preset, ship).size }, (_, steps) => along(ship, steps));

/** @type {(value: number, highest: number) => number} */
export const clamp = (value, highest) => Math.max(0, Math.min(value, highest));

/**
 * `ship`, slid until all of it is on the board.
 * @param {PresetShown} preset
 * @param {Ship} ship
 * @returns {Ship}
 */
export function slidOnBoard(preset, ship) {
  const [right, down] = along({ ...ship, start: [0, 0] }, classOf(preset, ship).size - 1);
  const [column, row] = ship.start;
  return {
    ...ship,
    start: [clamp(column, preset.width - 1 - right), clamp(row, preset.height - 1 - down)],
  };
}
