// The long form of a review: its figures, and each shot with its cost.

import { notationOf } from "../coords.js";
import { clamp } from "../geometry.js";
import { button, iconButton, toggle } from "../parts/controls.js";
import { drawnBoard } from "../parts/drawing.js";
import { figures } from "../parts/page.js";
import { store } from "../store.js";
import { say, t } from "../text.js";
import { h } from "../view.js";
import { costChart, winningChart } from "./review-charts.js";

/** @import { Message, PlayerReviewShown, PresetShown, StepShown } from "../wire.js" */

/**
 * @param {PresetShown} preset
 * @param {PlayerReviewShown} player
 * @param {((steps: number[]) => unknown) & {isBusy: boolean}} tryAgain
 */
export function reviewSteps(preset, player, tryAgain) {
  const { title, summary, hiding, steps, chancesOfWinning } = player;
  const [state, set] = store({ index: 0, showsOdds: false });
  const go = (/** @type {number} */ index) => set({ index: clamp(index, steps.length - 1) });

  /** @param {StepShown} step */
  function stepView({ sea, odds, lesson, grade, text, nextMistake, tries }) {
    const { index, showsOdds } = state;
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => go(target.valueAsNumber - 1);
    const slider = h("input", { type: "range", min: 1, max: steps.length, value: index + 1, "aria-label": t("review-slider"), oninput });
    const mending = nextMistake !== null && [
      button(t("review-next-mistake"), () => go(nextMistake), { "data-repeats": true }),
      button(t("review-try-again"), () => tryAgain(tries), { class: "primary", disabled: tries[0] !== index, "aria-busy": tryAgain.isBusy || undefined }),
    ];
    const controls = [
      h("div", { class: "stepper", "data-repeats": true }, iconButton("back", t("review-back"), () => go(index - 1)), slider, iconButton("next", t("review-next"), () => go(index + 1))),
      // The buttons come first, so that no sentence can move them under a finger.
      mending && h("div", { class: "actions even mending" }, mending),
      h("p", { class: "card status", role: "status", "data-grade": grade ?? "" }, say(text, notationOf(preset))),
      mending && toggle(t("review-odds"), showsOdds, (checked) => set({ showsOdds: checked })),
      h("div", { class: "card controls" }, costChart(steps, { chosen: index, onPick: go }), chancesOfWinning.length > 0 && winningChart(chancesOfWinning, { chosen: index, onPick: go })),
    ];
    return [figures(player.figures), h("div", { class: "study" }, drawnBoard(preset, t("review-board"), sea, (!showsOdds && lesson) || odds), h("div", { class: "controls" }, controls))];
  }

  return () => {
    const step = steps[state.index];
    /** @type {(name: string, lines: Message[]) => import("../view.js").Child} */
    const lessons = (name, lines) => lines.length > 0 && h("section", { class: "card controls lessons" }, h("h2", {}, name), lines.map((line) => h("p", {}, say(line))));
    return [step && stepView(step), h("div", { class: "topics" }, lessons(say(title), summary), lessons(t("review-fleet"), hiding))];
  };
}
