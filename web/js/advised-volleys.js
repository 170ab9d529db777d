// A volley is fired whole, so its advice must stand until each of its results has been told.
// The volleys are stored with the results, so that a reload or Undo comes back to the same one.

import { indexOf, OPEN } from "./geometry.js";

/** @import { AdviceShown, Cell, PresetShown } from "./wire.js" */

/** @typedef {{after: number, shots: number, cells: Cell[]}} Volley It was advised after so many results. The player may fire elsewhere. */
/** @typedef {{shots: number, advised: Volley[]}} Volleys How many shots the next will have, and those so far. The last is in play. */

/**
 * @param {PresetShown} preset
 * @param {Volleys} before
 * @param {AdviceShown} advice
 * @param {number} [shots] If the player has just changed that, which holds for the volley in play too.
 * @returns {Volleys}
 */
export function volleysAfter(preset, before, advice, shots) {
  const resized = before.advised.map((volley) => (shots && volley === before.advised.at(-1) ? { ...volley, shots } : volley));
  const next = { after: advice.results.length, shots: shots ?? before.shots, cells: advice.best };
  const begun = advice.anyOrder ? [] : resized.filter((volley) => volley.after < next.after && volley.cells.length > 1);
  const [latest, isOver] = [begun.at(-1), advice.fits && advice.best.length === 0];
  const goesOn = latest && !isOver && untold(preset, latest, advice).count > 0;
  return { shots: next.shots, advised: goesOn ? begun : [...begun, next] };
}

/**
 * The advised cells that have no result yet, and how many results are still to come.
 * @param {PresetShown} preset
 * @param {Volley} volley
 * @param {AdviceShown} advice
 */
export function untold(preset, volley, { sea, results }) {
  const cells = volley.cells.filter((cell) => sea.marks[indexOf(preset, cell)] === OPEN);
  return { cells, count: Math.min(cells.length, volley.after + volley.shots - results.length) };
}
