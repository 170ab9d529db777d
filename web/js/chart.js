// The review's chart: for each shot, its chance of hitting beside the best on offer.

import { h, svg } from "./dom.js";

/** @import { ShotReviewShown } from "./wire.js" */

/**
 * @param {ShotReviewShown[]} shots
 * @param {(index: number) => void} onPick
 */
export function chart(shots, onPick) {
  const width = 100 / Math.max(shots.length, 12);
  const at = (/** @type {number} */ share) => `${share}%`;
  const bars = shots.map(({ chance, bestChance, result, remarked }, index) => {
    /** @type {(kind: string, share: number, inset: number) => SVGElement} */
    const bar = (kind, share, inset) => {
      const across = { x: at((index + inset) * width), width: at((1 - 2 * inset) * width) };
      return svg("rect", { class: kind, ...across, y: at(90 - 88 * share), height: at(88 * share) });
    };
    const below = { x: at((index + 0.5) * width), y: "99%" };
    const isHit = result === "hit" || result === "sunk";
    return svg(
      "g",
      { onclick: () => onPick(index) },
      bar("column", 1, 0),
      bar("offered", bestChance, 0.1),
      bar("taken", chance, 0.1),
      (isHit || remarked) && svg("text", { class: isHit ? "struck" : "remark", ...below }, isHit ? "×" : "?"),
    );
  });
  /** @type {(kind: string, symbol: string, text: string) => HTMLElement} */
  const key = (kind, symbol, text) => h("span", {}, h("i", { class: kind, "aria-hidden": "true" }, symbol), text);
  const element = h(
    "figure",
    { class: "chart" },
    h("div", { class: "scale", "aria-hidden": "true" }, ...["100%", "50%", "0%"].map((text) => h("span", {}, text))),
    svg("svg", { role: "img", "aria-label": "Each shot's chance of hitting, beside the best on offer" }, ...bars),
    h(
      "figcaption",
      {},
      key("taken", "", "Your chance"),
      key("offered", "", "Best on offer"),
      key("struck", "×", "Hit"),
      key("remark", "?", "Slip"),
    ),
  );
  /** @param {number} chosen */
  const select = (chosen) => bars.forEach((bar, index) => bar.classList.toggle("chosen", index === chosen));
  return { element, select };
}
