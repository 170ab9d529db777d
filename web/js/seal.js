// Checks that the fleet revealed at the end is the one that was sealed, and that was fired at.

import { cellsOf, holds } from "./geometry.js";
import { sha256 } from "./sha256.js";

/** @import { PresetShown, ShotShown, VerdictShown } from "./wire.js" */

/** @param {VerdictShown} end */
export function sealedText({ salt, revealed }) {
  return [salt, ...revealed.map(({ name, start, orientation }) => `${name}:${start},${orientation}`)].join(" ");
}

/**
 * @param {PresetShown} preset
 * @param {string} hash As given before the first shot.
 * @param {ShotShown[]} log
 * @param {VerdictShown} end
 */
export function isSealIntact(preset, hash, log, end) {
  const occupied = end.revealed.flatMap((ship) => cellsOf(preset, ship));
  const answered = log.filter((shot) => (shot.yours || preset.shared) && shot.result !== "repeat");
  const wasTrue = (/** @type {ShotShown} */ shot) => holds(occupied, shot.cell) === (shot.result !== "miss");
  return sha256(sealedText(end)) === hash && answered.every(wasTrue);
}
