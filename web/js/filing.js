// Puts a seat's finished games in the history.

import { getRecord } from "./api.js";
import { examine, keepPastGame } from "./history.js";
import { keptGame, noteGame } from "./memory.js";
import { Refusal } from "./terms.js";

/** A server keeps no more of the games before a rematch. */
const MOST_ROUNDS = 20;

/**
 * Files every round up to `last` that is not there yet: some may have ended while this browser was away.
 * @param {import("./wire.js").Ticket} seat
 * @param {number} last
 */
export async function fileRounds(seat, last) {
  for (let round = Math.max((keptGame(seat.id)?.filed ?? -1) + 1, last - MOST_ROUNDS); round <= last; round += 1) {
    const record = await getRecord(seat, round).catch((error) => {
      if (!(error instanceof Refusal && error.kind === "no-such-game")) throw error;
    });
    const game = record ? await examine(record) : null;
    if (game) await keepPastGame(game);
    noteGame(seat.id, { filed: round, filedAs: game?.id });
  }
}
