// What a shot leaves on a cell. Each has a shape of its own, so none depends on colour.

import { h } from "../view.js";

/** @type {(...parts: [paint: string, path: string][]) => import("../view.js").View} */
const drawing = (...parts) => h("svg", { viewBox: "0 0 20 20", "aria-hidden": true }, parts.map(([paint, d]) => h("path", { class: paint, d })));

/** @type {(radius: number) => string} */
const circle = (radius) => `M10 ${10 - radius}a${radius} ${radius} 0 1 0 .01 0z`;

export const MARKS = {
  miss: drawing(["ripple", circle(5.8)], ["spray", circle(2.7)]),
  hit: drawing(
    ["glow", circle(8.6)],
    ["flame", "M10.4 1.2c.4 3.6 5.2 5.6 5.2 10.4a5.6 5.6 0 0 1-11.2 0c0-2 .9-3.6 2.2-4.9.2 1.3.7 2.1 1.4 2.5-.3-3.2.5-6 2.4-8z"],
    ["core", "M10.2 9c.5 1.8 2.6 2.7 2.6 4.7a2.8 2.8 0 0 1-5.6 0c0-1.9 2.2-2.7 3-4.7z"],
  ),
  wreck: drawing(["crater", "M10 4.2l1.9 2.1 2.9-.5-.5 2.9 1.9 1.9-2.5 1.4-.2 3-2.8-1.1-2.4 1.8-.9-2.8-3-.8 1.6-2.5-1-2.8 3-.1z"], ["cross", "M8.3 8.3l3.4 3.4m0-3.4l-3.4 3.4"]),
  water: drawing(["ruled-out", "M.6 .6h18.8v18.8H.6z"], ["ripple", circle(0.9)]),
  aimed: drawing(["sight", `M10 1.5v5m0 7v5M1.5 10h5m7 0h5${circle(5.6)}`]),
};

/** By a shot's result. */
export const SIGNS = { miss: MARKS.miss, hit: MARKS.hit, sunk: MARKS.wreck };
