// Starts a game, with what its computer may know of the player.

import { ask } from "./api.js";
import { freshPlan } from "./coach.js";
import { hiddenFleets } from "./history.js";

/**
 * `matched` is told the rating. `expert` studies the history, unless learning is off.
 * @param {import("./wire.js").PresetShown} preset
 * @param {import("./wire.js").NewGameBody} game
 * @param {AbortSignal} signal
 */
export async function newGame({ kind }, game, signal) {
  if (game.level === "matched") return ask("learned-game", { game, past: [], rating: (await freshPlan(signal)).matched });
  if (game.level !== "expert" || game.learning === false) return ask("new-game", game);
  return ask("learned-game", { game, past: await hiddenFleets(kind) });
}
