// A volley being aimed. Its checks only spare a trip: the server judges the volley that is sent.
// They repeat those of Rust's `Volley`, and are tested against cases that it generates.

import { holds, indexOf, nameOf, OPEN, same, WATER } from "./geometry.js";
import { counted } from "./words.js";

/** @import { Cell, GameShown, PresetShown } from "./wire.js" */

export class Volley {
  #preset;
  /** @type {Cell[]} */
  cells = [];

  /** @param {PresetShown} preset */
  constructor(preset) {
    this.#preset = preset;
  }

  /**
   * Aims at `cell` or stops doing so, or else gives the objection.
   * @param {GameShown} game
   * @param {Cell} cell
   */
  toggle(game, cell) {
    if (holds(this.cells, cell)) {
      this.cells = this.cells.filter((other) => !same(other, cell));
      return null;
    }
    const objection = this.#objection(game, cell);
    if (!objection) this.cells = [...this.cells, cell];
    return objection;
  }

  /**
   * @param {GameShown} game
   * @param {Cell} cell
   */
  #objection({ target, shotsDue }, cell) {
    const preset = this.#preset;
    const shots = this.cells.length + 1;
    if (shots > shotsDue) return `This turn takes ${counted(shotsDue, "shot")}, not ${shots}.`;
    const mark = target.marks[indexOf(preset, cell)];
    if (mark === OPEN || preset.repeatShot === "lose-turn") return null;
    const name = nameOf(preset, cell);
    return mark === WATER ? `${name} is already known to be water, since it is beside a wreck.` : `${name} was already fired at.`;
  }
}
