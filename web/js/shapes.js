// Ships and blasts as cells, turned and mirrored as Rust's `Shape` has them.

/** @import { Cell, Orientation } from "./wire.js" */

/** @typedef {{cells: Cell[], width: number, height: number}} Shape Its cells count from the corner of its box, and keep their order as it turns. */
/** @typedef {{shape?: string[] | null, size?: number}} Drawn A class of ship, or a weapon. With no rows it is straight. */

/** Four quarter turns clockwise, and then those of the mirror image. @type {Orientation[]} */
const ORIENTATIONS = ["H", "V", "R180", "R270", "M0", "M90", "M180", "M270"];

/** @type {(a: Cell, b: Cell) => number} */
export const readingOrder = (a, b) => a[1] - b[1] || a[0] - b[0];

/** @type {(rows: string[], character?: string) => Cell[]} */
export const cellsIn = (rows, character = "#") => rows.flatMap((line, row) => [...line].flatMap((it, column) => (it === character ? [/** @type {Cell} */ ([column, row])] : [])));

/** @type {(cells: Cell[]) => Shape} */
function boxed(cells) {
  const [columns, rows] = [cells.map(([column]) => column), cells.map(([, row]) => row)];
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  return { cells: cells.map(([column, row]) => [column - left, row - top]), width: Math.max(...columns) - left + 1, height: Math.max(...rows) - top + 1 };
}

/** Where a step right and a step down lead, once turned so. @type {(orientation: Orientation) => [number, number, number, number]} */
export function matrixOf(orientation) {
  const nth = ORIENTATIONS.indexOf(orientation);
  const [cos = 1, sin = 0, mirror] = [[1, 0, -1, 0][nth % 4], [0, 1, 0, -1][nth % 4], nth < 4 ? 1 : -1];
  return [mirror * cos, mirror * sin, -sin, cos];
}

/** @type {WeakMap<Drawn, Shape[]>} */
const known = new WeakMap();

/** @type {(drawn: Drawn, orientation?: Orientation) => Shape} */
export function shapeOf(drawn, orientation = "H") {
  const turn = (/** @type {Orientation} */ way) => {
    const [a, b, c, d] = matrixOf(way);
    return boxed(cellsIn(drawn.shape ?? ["#".repeat(drawn.size ?? 1)]).map(([x, y]) => [a * x + c * y, b * x + d * y]));
  };
  if (!known.has(drawn)) known.set(drawn, ORIENTATIONS.map(turn));
  return /** @type {Shape} */ (known.get(drawn)?.[ORIENTATIONS.indexOf(orientation)]);
}

/** The first orientation in which it lies just so. @type {(drawn: Drawn, orientation: Orientation | undefined) => Orientation} */
function plainest(drawn, orientation) {
  const look = (/** @type {Orientation | undefined} */ way) => String([...shapeOf(drawn, way).cells].sort(readingOrder));
  return ORIENTATIONS.find((way) => look(way) === look(orientation)) ?? "H";
}

/** Each different way that it can lie. @type {(drawn: Drawn) => Orientation[]} */
export const waysOf = (drawn) => ORIENTATIONS.filter((way) => plainest(drawn, way) === way);

/** Whether its mirror image is none of its turns. @type {(drawn: Drawn) => boolean} */
export const isHanded = (drawn) => plainest(drawn, "M0") === "M0";

/** A quarter turn clockwise from `orientation`. @type {(drawn: Drawn, orientation: Orientation) => Orientation} */
export function turned(drawn, orientation) {
  const nth = ORIENTATIONS.indexOf(orientation);
  return plainest(drawn, ORIENTATIONS[(nth & 4) + ((nth + 1) % 4)]);
}

/** Mirrored left to right, as it lies. @type {(drawn: Drawn, orientation: Orientation) => Orientation} */
export function flipped(drawn, orientation) {
  const nth = ORIENTATIONS.indexOf(orientation);
  return plainest(drawn, ORIENTATIONS[(~nth & 4) + ((8 - nth) % 4)]);
}

/** Which of its cells is nearest to its centre. @param {Drawn} drawn */
export function middleOf(drawn) {
  const { cells } = shapeOf(drawn);
  const distances = cells.map(([x, y]) => cells.reduce((sum, [column, row]) => sum + (column - x) ** 2 + (row - y) ** 2, 0));
  return distances.indexOf(Math.min(...distances));
}
