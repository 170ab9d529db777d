// Replays each graded shot from its position, with the odds hidden until a good cell is found.

import { notationOf } from "../coords.js";
import { indexOf } from "../geometry.js";
import { board, focusBoard } from "../parts/board.js";
import { button } from "../parts/controls.js";
import { find, store } from "../store.js";
import { msg, say, t } from "../text.js";
import { h } from "../view.js";

/** @import { Cell, Message, PlayerReviewShown, PresetShown } from "../wire.js" */

/**
 * @param {PresetShown} preset
 * @param {PlayerReviewShown} player
 * @param {() => void} onLeave
 */
export function secondTries(preset, { steps, secondTries: tries }, onLeave) {
  const [state, set] = store({
    /** Which of the tries is on the screen, if any is. */
    number: tries.length,
    /** @type {Cell[]} */
    tried: [],
    /** @type {Message[]} */
    told: [],
    isSettled: false,
  });

  /** @param {number} number */
  function pose(number) {
    set({ number, tried: [], told: [msg("review-try-pick")], isSettled: false });
    if (number < tries.length) focusBoard(".second-try");
    else onLeave();
  }

  /** @param {number} first The step to begin at. */
  function begin(first) {
    pose(tries.findIndex(({ step }) => step === first));
    find(".second-try")?.scrollIntoView({ block: "nearest" });
  }

  function view() {
    const { number, tried, told, isSettled } = state;
    const current = tries[number];
    const step = current && steps[current.step];
    if (!step) return null;
    /** @param {Cell} cell */
    const onPick = (cell) => {
      const [verdict, isGood] = current.verdicts[current.verdictOf[indexOf(preset, cell)] ?? 0] ?? ["", false];
      set({ tried: [cell], told: [msg("review-try-made", { cell: { cell }, verdict })], isSettled: isSettled || isGood });
    };
    const paragraph = (/** @type {Message[]} */ lines) => lines.map((line) => say(line, notationOf(preset))).join(" ");
    const answer = isSettled && { chances: step.chances, best: step.better ? [step.better] : [] };
    const picture = { marks: step.sea.marks, ships: step.sea.wrecks, last: [step.cell], aimed: [...current.restOfVolley, ...tried], isArmed: true, onPick, ...answer };
    const show = button(t("review-try-show"), () => set({ tried: [], told: [], isSettled: true }));
    const onward = button(number + 1 < tries.length ? t("review-try-next") : t("review-try-finish"), () => pose(number + 1), { class: "primary" });
    const controls = [
      h("div", { class: "actions even" }, show, onward),
      h("div", { class: "card status controls" }, h("p", { role: "status" }, paragraph(isSettled ? [...told, current.solution] : told)), h("p", { class: "note" }, paragraph(current.task))),
      button(t("review-try-leave"), () => pose(tries.length), { class: "quiet" }),
    ];
    return h("div", { key: "try", class: "study second-try" }, h("div", { class: "studied" }, board(preset, t("review-try-board"), picture)), h("div", { class: "controls" }, controls));
  }
  return { begin, view };
}
