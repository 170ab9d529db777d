// Replays each graded shot from its position, with the odds hidden until a good cell is found.

import { Board } from "../board.js";
import { button, h, setText } from "../dom.js";
import { indexOf, nameOf } from "../geometry.js";

/** @import { Cell, PresetShown, ShotReviewShown } from "../wire.js" */

/**
 * @param {PresetShown} preset
 * @param {ShotReviewShown[]} shots
 * @param {() => void} leave
 */
export function secondTry(preset, shots, leave) {
  const faults = shots.flatMap(({ retry, ...shot }) => (retry ? [{ ...shot, ...retry }] : []));
  const board = new Board(preset, "The position to try again", { onPick: attempt });
  const task = h("p");
  const verdict = h("p", { class: "status", role: "status" });
  const onward = button("", () => pose(number + 1), { class: "primary" });
  let number = 0;
  let isSettled = false;

  /** @param {number} wanted */
  function pose(wanted) {
    const fault = faults[wanted];
    if (!fault) return leave();
    [number, isSettled] = [wanted, false];
    setText(task, fault.task);
    setText(onward, number + 1 < faults.length ? "Next position" : "Finish");
    draw("Pick a better cell.", []);
    board.focus();
  }

  /** @param {Cell} cell */
  function attempt(cell) {
    const fault = faults[number];
    const [words, isGood] = fault?.verdicts[fault.verdictOf[indexOf(preset, cell)] ?? 0] ?? ["", false];
    isSettled ||= isGood;
    draw(`You try ${nameOf(preset, cell)}. ${words}`, [cell]);
  }

  function giveUp() {
    isSettled = true;
    draw("", []);
  }

  /**
   * @param {string} words
   * @param {Cell[]} tried
   */
  function draw(words, tried) {
    const fault = faults[number];
    if (!fault) return;
    const answer = isSettled ? { chances: fault, best: fault.better ? [fault.better] : [] } : {};
    board.show({ marks: fault.sea.marks, last: [fault.cell], aimed: [...fault.restOfVolley, ...tried], ...answer });
    setText(verdict, isSettled ? `${words} ${fault.solution}`.trim() : words);
  }

  board.element.classList.add("armed");
  const actions = h("div", { class: "actions even" }, button("Show the best", giveUp), onward);
  const controls = h("div", { class: "steps" }, verdict, actions, task, button("Back to the review", leave, { class: "quiet" }));
  const element = h("div", { class: "reviewed second-try" }, board.element, controls);
  const begin = () => {
    pose(0);
    element.scrollIntoView({ block: "nearest" });
  };
  return { element, begin };
}
