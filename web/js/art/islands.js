// Islands from above. Cells that touch are one island, and each has a shore of its own.

import { h } from "../view.js";
import { loopsAround, near } from "./outline.js";

/** @import { View } from "../view.js" */
/** @import { Cell } from "../wire.js" */

/** From 0 to 1, and always the same at one place. @type {(x: number, y: number) => number} */
const noise = (x, y) => Math.abs(Math.sin(12.9898 * x + 78.233 * y) * 437.585) % 1;

/** @type {(cells: Cell[], inset: number) => string} */
function shore(cells, inset) {
  const paths = loopsAround(cells).map((loop) => {
    const points = loop.flatMap((corner) => {
      const { at, to, turn } = corner;
      const halfway = { at, from: to, to, turn: 0 };
      return [near(corner, inset + (turn > 0 ? 0.3 : 0) + 1.7 * noise(...at)), near(halfway, inset - 0.7 + 1.6 * noise(at[0] + to[0] / 2, at[1] + to[1] / 2), 0, 5)];
    });
    const between = (/** @type {number} */ nth) => [0, 1].map((axis) => (((points.at(nth - 1)?.[axis] ?? 0) + (points[nth % points.length]?.[axis] ?? 0)) / 2).toFixed(1));
    return `M${between(0)}${points.map((point, nth) => `Q${point.map((it) => it.toFixed(1))} ${between(nth + 1)}`).join("")}z`;
  });
  return paths.join("");
}

const LEAF = "M0 0Q1.3-1.5 3.1-.2Q1.5 .9 0 0z";

/** A palm, or here and there a rock. @param {Cell} cell */
function landmark([x, y]) {
  const luck = noise(x + 0.3, y + 0.7);
  const place = { transform: `translate(${10 * x + 4.6 + luck} ${10 * y + 5.2 - luck / 2})` };
  if (luck < 0.3) return h("g", place, h("path", { class: "rock", d: "M-2.6 1.7l1.3-3 1.5-1.2 1.6 1.7 1 2.5z" }), h("path", { class: "crag", d: "M.2-2.5l1.6 1.7 1 2.5H.6L.9-.3z" }));
  return h("g", place, [0, 1, 2, 3, 4].map((nth) => h("path", { class: "palm", d: LEAF, transform: `rotate(${72 * nth + Math.round(200 * luck)})` })), h("circle", { class: "nut", r: 0.55 }));
}

/** @type {Map<string, View>} */
const drawn = new Map();

/** It is one cell large, and draws outside itself. @param {Cell[]} cells */
export function islands(cells) {
  if (cells.length === 0) return null;
  const key = String(cells);
  const layer = (/** @type {string} */ paint, /** @type {number} */ inset) => h("path", { class: paint, d: shore(cells, inset) });
  if (!drawn.has(key)) drawn.set(key, h("svg", { class: "islands", viewBox: "0 0 10 10", "aria-hidden": true }, layer("shallows", -0.9), layer("sand", 0.1), layer("grass", 1.5), cells.map(landmark)));
  return drawn.get(key);
}
