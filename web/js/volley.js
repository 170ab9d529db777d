// A volley being aimed. Its checks only spare a trip: the referee judges the volley that is sent.
// They repeat those of Rust's `Volley`, and are tested against cases that it generates.

import { holds, indexOf, ISLAND, OPEN, same, WATER } from "./geometry.js";
import { msg } from "./text.js";

/** @import { Cell, GameShown, Message, PresetShown } from "./wire.js" */

/**
 * Aims at `cell`, or stops doing so.
 * @param {PresetShown} preset
 * @param {GameShown} game
 * @param {Cell[]} aimed
 * @param {Cell} cell
 * @returns {{aimed: Cell[], refusal: Message | null}}
 */
export function toggleAim(preset, { target, shotsDue }, aimed, cell) {
  if (holds(aimed, cell)) return { aimed: aimed.filter((other) => !same(other, cell)), refusal: null };
  if (aimed.length >= shotsDue) return { aimed, refusal: msg("move-wrong-count", { due: shotsDue, given: aimed.length + 1 }) };
  const mark = target.marks[indexOf(preset, cell)];
  if (mark === ISLAND) return { aimed, refusal: msg("move-island", { cell: { cell } }) };
  if (mark === OPEN || preset.repeatShot === "lose-turn") return { aimed: [...aimed, cell], refusal: null };
  return { aimed, refusal: mark === WATER ? msg("move-known-water", { cell: { cell } }) : msg("move-already-fired", { cell: { cell } }) };
}
