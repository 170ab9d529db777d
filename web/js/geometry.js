// Where cells and ships lie on a preset's board.

/** @import { Ship } from "./types.js" */
/** @import { Catalog, Cell, PresetShown } from "./wire.js" */

/** The mark of a cell of which nothing is known, and of one that is water because a wreck is beside it. */
export const [OPEN, WATER] = ["-", "~"];

/**
 * @template {{name: string}} Item
 * @param {Item[]} items
 * @param {string} name
 */
function named(items, name) {
  const found = items.find((item) => item.name === name);
  if (!found) throw new Error(`Nothing is called ${name}. Reload the page.`);
  return found;
}

/** @type {(catalog: Catalog, name: string) => PresetShown} */
export const presetNamed = (catalog, name) => named(catalog.presets, name);

/**
 * @param {PresetShown} preset
 * @param {{name: string}} ship
 */
export const classOf = (preset, ship) => named(preset.classes, ship.name);

/** @type {(preset: PresetShown, cell: Cell) => number} */
export const indexOf = (preset, [column, row]) => row * preset.columns.length + column;

/** @type {(preset: PresetShown, cell: Cell) => string} */
export const nameOf = (preset, cell) => preset.cells[indexOf(preset, cell)] ?? "";

/** @type {(a: Cell, b: Cell) => boolean} */
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(cells: Cell[] | undefined, cell: Cell) => boolean} */
export const holds = (cells, cell) => cells?.some((other) => same(other, cell)) ?? false;

/** @type {(preset: PresetShown, cell: Cell) => boolean} */
export const isOnBoard = ({ columns, rows }, [column, row]) => column in columns && row in rows;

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
    start: [clamp(column, preset.columns.length - 1 - right), clamp(row, preset.rows.length - 1 - down)],
  };
}
