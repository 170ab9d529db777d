// The review's two charts, which have a column for each shot.

import { h, svg } from "./dom.js";

/** @import { ShotReviewShown } from "./wire.js" */

/** @typedef {{element: HTMLElement, select: (index: number) => void}} Chart */
/** @typedef {(index: number) => void} OnPick */

/** A short game does not fill the width. */
const FEWEST_COLUMNS = 12;

/**
 * @param {number[]} chances Before each shot, and at the end.
 * @param {OnPick} onPick
 */
export function winningChart(chances, onPick) {
  const shots = chances.length - 1;
  const points = chances.map((chance, index) => `${Math.min(index + 0.5, shots)},${1 - chance}`).join(" ");
  const drawing = [
    svg("polygon", { class: "ahead", points: `0.5,0.5 ${points} ${shots},0.5` }),
    svg("path", { class: "even", d: `M0 .5H${shots}` }),
    svg("polyline", { class: "chance", points }),
  ];
  return chart("Chance of winning", ["100%", "50%", "0%"], shots, drawing, onPick);
}

/**
 * @param {ShotReviewShown[]} shots
 * @param {OnPick} onPick
 */
export function costChart(shots, onPick) {
  const bars = shots.map(({ cost, grade }, index) =>
    svg("rect", { class: `cost ${grade ?? ""}`, x: index + 0.1, width: 0.8, y: 1 - cost, height: cost }),
  );
  const grades = ["inaccuracy", "mistake", "blunder"].map((grade) => h("span", {}, h("i", { class: grade }), grade));
  return chart("Cost of each shot", ["1", "0.5", "0"], shots.length, bars, onPick, grades);
}

/**
 * @param {string} title
 * @param {string[]} scale From the top.
 * @param {number} shots
 * @param {SVGElement[]} drawing One unit high, and one wide for each shot.
 * @param {OnPick} onPick
 * @param {HTMLElement[]} [legend]
 * @returns {Chart}
 */
function chart(title, scale, shots, drawing, onPick, legend = []) {
  const columns = Array.from({ length: shots }, (_, index) =>
    svg("rect", { class: "column", x: index, width: 1, height: 1, onclick: () => onPick(index) }),
  );
  const frame = { viewBox: `0 0 ${Math.max(shots, FEWEST_COLUMNS)} 1`, preserveAspectRatio: "none" };
  return {
    element: h(
      "figure",
      { class: "chart" },
      h("figcaption", {}, h("strong", {}, title), ...legend),
      h("div", { class: "scale", "aria-hidden": "true" }, ...scale.map((text) => h("span", {}, text))),
      svg("svg", { role: "img", "aria-label": `${title}, from the first shot to the last`, ...frame }, ...drawing, ...columns),
    ),
    select: (chosen) => columns.forEach((column, index) => column.classList.toggle("chosen", index === chosen)),
  };
}
