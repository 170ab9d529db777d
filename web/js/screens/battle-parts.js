// What players and onlookers both see of a game: its boards, scores and log.

import { Board } from "../board.js";
import { fill, h } from "../dom.js";
import { fleetStatus } from "../ships.js";

/** @import { Cell, ChartShown, PlayerShown, PresetShown, ShotShown } from "../wire.js" */

/** A board with its name and the state of its fleet. */
export class Waters {
  #preset;
  #fleet = h("div");

  /**
   * @param {PresetShown} preset
   * @param {string} kind
   * @param {string} name
   * @param {(cell: Cell) => void} [onPick]
   */
  constructor(preset, kind, name, onPick) {
    this.#preset = preset;
    this.board = new Board(preset, name, { onPick });
    this.element = h("section", { class: `waters ${kind}` }, h("h2", {}, name), this.board.element, this.#fleet);
  }

  /**
   * @param {ChartShown} sea
   * @param {import("../board.js").Picture} picture
   */
  show({ marks, afloat }, picture) {
    this.board.show({ marks, ...picture });
    fill(this.#fleet, fleetStatus(this.#preset, afloat));
  }
}

/**
 * What the shots of one side, or on a shared board of both, have left on it: wrecks, and the latest turns.
 * @param {PresetShown} preset
 * @param {ShotShown[]} log
 * @param {boolean} yours
 */
export function traces({ shared }, log, yours) {
  const turns = [true, false].map((side) => log.findLast((shot) => shot.yours === side)?.turn);
  const here = log.filter((shot) => shared || shot.yours === yours);
  return { ships: here.flatMap(({ wreck }) => wreck ?? []), last: here.filter(({ turn }) => turns.includes(turn)).map(({ cell }) => cell) };
}

/**
 * Where a headline is too long, its name is cut and the rest stays.
 * @param {HTMLElement} title
 * @param {[name: string, rest: string]} parts
 */
export function setHeadline(title, [name, rest]) {
  if (title.textContent !== name + rest) fill(title, h("span", {}, name), rest);
}

/**
 * @param {string} name
 * @param {PlayerShown} player
 */
export function score(name, player) {
  const detail = h("small", { class: !player.present && "away" }, player.present ? "sank" : "away");
  return h("div", {}, h("dt", {}, h("span", {}, name), " ", detail), h("dd", {}, String(player.score)));
}

/**
 * @param {HTMLElement} list
 * @param {import("../dom.js").Child[]} about
 */
export function logSection(list, ...about) {
  const scroller = h("div", { tabindex: 0, role: "group", "aria-label": "Shots, latest first" }, list);
  return h("section", { class: "log" }, h("h2", {}, "Log"), scroller, h("p", { class: "note" }, ...about));
}

/** @param {ShotShown} shot */
export function logLine({ yours, result, text }) {
  return h("li", { class: `${result} ${yours ? "yours" : "theirs"}` }, text);
}
