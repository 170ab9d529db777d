// Steps through a finished game, with the odds at each shot.

import { Board } from "../board.js";
import { chart } from "../chart.js";
import { button, h, setText } from "../dom.js";
import { clamp } from "../geometry.js";

/**
 * @param {import("../wire.js").PresetShown} preset
 * @param {import("../wire.js").ReviewShown} review
 */
export function reviewOf(preset, { shots, summary, accuracyText, luckText, expertShots }) {
  if (shots.length === 0) return h("p", {}, "You fired no shot, so there is nothing to review.");
  const board = new Board(preset, "The odds when the shot was aimed");
  const comment = h("p", { class: "status", role: "status" });
  const slider = h("input", { type: "range", min: 1, max: shots.length, "aria-label": "Shot" });
  const bars = chart(shots, go);

  /** @param {number} wanted */
  function go(wanted) {
    const index = clamp(wanted, shots.length - 1);
    const shot = shots[index];
    if (!shot) return;
    slider.valueAsNumber = index + 1;
    bars.select(index);
    board.show({ marks: shot.sea.marks, chances: shot, best: [shot.best], aimed: [shot.cell] });
    setText(comment, shot.text);
    comment.classList.toggle("wrong", shot.remarked);
  }
  const step = (/** @type {number} */ by) => go(slider.valueAsNumber - 1 + by);
  slider.addEventListener("input", () => step(0));
  go(0);

  const figures = [
    ["Accuracy", accuracyText],
    ["Luck", luckText],
    ["Your shots", String(shots.length)],
    ["Expert needs", String(expertShots)],
  ].map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  const stepper = h("div", { class: "stepper" }, button("Back", () => step(-1)), slider, button("Next", () => step(1)));
  return h(
    "div",
    { class: "reviewed" },
    h("dl", { class: "figures" }, ...figures),
    board.element,
    h("div", { class: "steps" }, stepper, comment, bars.element),
    h("p", { class: "note" }, summary.join(" ")),
  );
}
