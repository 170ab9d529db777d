// Weapons on a square of 24. A blast is drawn by a word in its name, or else as its cells.

import { shapeOf } from "../shapes.js";
import { h } from "../view.js";

/** @import { Part } from "./hulls.js" */

/** It points to the right. @type {Part[]} */
export const TORPEDO = [
  ["fins", "M1 7.5h2l3.5 3v3l-3.5 3H1l1-4.5z"],
  ["steel", "M3.5 12Q6 8.5 9 8.5h10a4.2 3.5 0 0 1 0 7H9q-3 0-5.5-3.5z"],
  ["nose", "M17.5 8.5H19a4.2 3.5 0 0 1 0 7h-1.5z"],
  ["shine", "M9.5 10.6h5.5"],
];

/** @type {Record<string, Part[]>} */
const BLASTS = {
  bomb: [
    ["iron", "M13 6.5l2-2 4 4-2 2zM10.5 6a8.2 8.2 0 1 0 .01 0z"],
    ["shine", "M5.5 13.5a5 5 0 0 1 4-4"],
    ["nose", "M20 0l.9 2.6 2.8.5-2.3 1.7.4 2.8-2.3-1.6-2.5 1.2.8-2.7-1.9-2.1 2.8-.1z"],
  ],
  missile: [
    ["nose", "M6 15l3 3q-2 4-7.5 4.5Q2 17 6 15z"],
    ["fins", "M10 8.5l-5.5.5-2.5 4 4 1 4 4 1 4 4-2.5.5-5.5z"],
    ["white", "M22 2q0 7-5 11l-7 5-4-4 5-7q4-5 11-5z"],
    ["fins", "M22 2q0 3.5-1.3 6.3l-5-5Q18.5 2 22 2z"],
  ],
};

/** @type {(parts: Part[]) => import("../view.js").Child} */
export const painted = (parts) => parts.map(([paint, d]) => h("path", { class: paint, d }));

/** @param {import("../wire.js").WeaponShown} weapon */
export function weaponPicture(weapon) {
  const named = Object.entries(BLASTS).find(([word]) => weapon.title.toLowerCase().includes(word))?.[1];
  return h("svg", { class: "weapon", viewBox: "0 0 24 24", "aria-hidden": true }, painted(weapon.shape ? (named ?? pattern(weapon)) : TORPEDO));
}

/** @type {(weapon: import("../shapes.js").Drawn) => Part[]} */
function pattern(weapon) {
  const { cells, width, height } = shapeOf(weapon);
  const side = 22 / Math.max(width, height, 3);
  return [["nose", cells.map(([x, y]) => `M${12 + side * (x - width / 2)} ${12 + side * (y - height / 2)}h${side}v${side}h${-side}z`).join("")]];
}
