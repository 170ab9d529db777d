// The way around some cells, ten units to a cell: for a bent hull, an island and a blast.

/** @import { Cell } from "../wire.js" */

/** @typedef {{at: Cell, from: Cell, to: Cell, turn: number}} Corner Of a cell, with the steps that come and go. Its turn is 1 around the cells, -1 into a bay, or 0. */

/** Clockwise, each with the corner of a cell that it starts from. @type {[Cell, Cell][]} */
const SIDES = [[[1, 0], [0, 0]], [[0, 1], [1, 0]], [[-1, 0], [1, 1]], [[0, -1], [0, 1]]];

/** A loop for each piece and each hole, with the cells on its right. @type {(cells: Cell[]) => Corner[][]} */
export function loopsAround(cells) {
  const taken = new Set(cells.map(String));
  const has = (/** @type {number} */ x, /** @type {number} */ y) => taken.has(`${x},${y}`);
  const left = new Set(cells.flatMap(([x, y]) => SIDES.flatMap(([[dx, dy], [right, down]]) => (has(x + dy, y - dx) ? [] : `${x + right},${y + down},${dx},${dy}`))));
  const loops = [];
  for (const first of left) {
    /** @type {Corner[]} */
    const loop = [];
    for (let [x = 0, y = 0, dx = 0, dy = 0] = first.split(",").map(Number); left.delete(`${x},${y},${dx},${dy}`); ) {
      [x, y] = [x + dx, y + dy];
      // To the right first, so that cells that meet at a corner stay apart.
      const [ahead, beside] = [1, -1].map((side) => has(x + (dx - side * dy - 1) / 2, y + (dy + side * dx - 1) / 2));
      const turn = !ahead ? 1 : beside ? -1 : 0;
      /** @type {Cell} */
      const to = turn === 0 ? [dx, dy] : [-turn * dy, turn * dx];
      loop.push({ at: [x, y], from: [dx, dy], to, turn });
      [dx, dy] = to;
    }
    loops.push(loop);
  }
  return loops;
}

/** The point `inset` inside a corner, moved `back` along the side that comes and `on` along the one that goes. @type {(corner: Corner, inset: number, back?: number, on?: number) => Cell} */
export function near({ at, from, to, turn }, inset, back = 0, on = 0) {
  const depth = turn === 0 ? inset / 2 : inset;
  return [10 * at[0] - depth * (from[1] + to[1]) - back * from[0] + on * to[0], 10 * at[1] + depth * (from[0] + to[0]) - back * from[1] + on * to[1]];
}

/**
 * A path with round corners.
 * @param {Cell[]} cells
 * @param {number} inset
 * @param {number} radius
 * @param {Cell[]} [bow] The two corners of an end that comes to a point.
 */
export function around(cells, inset, radius, bow = []) {
  const [length, half] = [7.6 - inset / 2, 5 - inset];
  /** @type {(corner: Corner) => Cell[]} */
  function curve(corner) {
    const nth = bow.findIndex((it) => String(it) === String(corner.at));
    const r = Math.min(corner.turn > 0 ? radius : 2, half);
    const [back, bend, on] = nth < 0 ? [r, 0, r] : nth === 0 ? [length, 0.4 * length, half] : [half, -0.4 * length, length];
    return [near(corner, inset, back), near(corner, inset, Math.max(bend, 0), Math.max(-bend, 0)), near(corner, inset, 0, on)];
  }
  const paths = loopsAround(cells).map((loop) => loop.filter(({ turn }) => turn !== 0).map(curve).map(([start, control, end], nth) => `${nth ? "L" : "M"}${start}Q${control} ${end}`));
  return paths.map((path) => `${path.join("")}z`).join("");
}
