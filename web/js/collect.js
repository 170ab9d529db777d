// Fetches the records of a seat's finished games, and puts them in the history.

import { ask } from "./api.js";
import { deletePastGame, outdatedBy, pastGames, readRecord, storePastGame } from "./history.js";
import { isLocal } from "./local-game.js";
import { isAllStored, keptGame, noteGame } from "./memory.js";

/** For each game, the latest round that this page could not store. A later page fetches it again. @type {Map<string, number>} */
const unstored = new Map();
const news = new EventTarget();

/** Tells `listener` of each record that this page collects from now on. @type {(listener: () => void, signal: AbortSignal) => void} */
export const onCollected = (listener, signal) => news.addEventListener("collected", listener, { signal });

/**
 * Collects every round up to `last` that is not here yet: some may have ended while this browser was away.
 * Says whether they are all stored.
 * @param {import("./wire.js").Ticket} seat
 * @param {number} last
 */
export async function collectRounds(seat, last) {
  const { id } = seat;
  for (let round = (unstored.get(id) ?? keptGame(id)?.filed ?? -1) + 1; round <= last; round += 1) {
    const record = await ask("record", { round }, { seat }).catch((error) => {
      if (error.kind !== "no-such-game") throw error;
    });
    const filedAs = record ? await keep(record) : undefined;
    if (unstored.has(id) || !isAllStored()) {
      unstored.set(id, round);
    } else {
      noteGame(id, { filed: round, filedAs });
      // If this is lost, the server only keeps the game for longer.
      if (!isLocal(id)) ask("collected", { round }, { seat }).catch(() => {});
    }
  }
  return !unstored.has(id);
}

/** Gives the game's id. @param {string} record */
async function keep(record) {
  const game = await readRecord(record);
  const outdated = await outdatedBy(game, await pastGames());
  if (outdated) await storePastGame(game);
  for (const { id } of outdated ?? []) if (id !== game.id && isAllStored()) await deletePastGame(id);
  news.dispatchEvent(new Event("collected"));
  return game.id;
}
