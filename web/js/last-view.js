// A game on a server as its player last saw it, to show while there is no connection.

import { rooms } from "./local-game.js";
import { withUpdate } from "./room-state.js";
import { msg } from "./text.js";
import { VERSION } from "./version.js";

/** @import { Past } from "./room-state.js" */
/** @import { Snapshot } from "./wire.js" */

/** @type {(id: string) => string} */
const keyOf = (id) => `view:${id}`;

/**
 * Gives the function that takes each update of the game in turn.
 * @param {string} id
 */
export function viewKeeper(id) {
  /** @type {Past | null} */
  let past = null;
  return (/** @type {Snapshot} */ update) => {
    past = withUpdate(past, update);
    // The history has a finished game. Of two at one device, neither's ships may be left lying about.
    if (update.game?.end || update.calledOff || update.device) return forgetView(id);
    const events = [{ type: "opened", yours: false, message: msg("page-name") }, ...past.log, ...past.said];
    return void rooms.amend(keyOf(id), () => JSON.stringify({ version: VERSION, view: { ...update, deadline: null, events } }));
  };
}

/**
 * As the first update of a connection would tell it.
 * @param {string} id
 * @returns {Promise<Snapshot | null>}
 */
export async function lastView(id) {
  const kept = JSON.parse((await rooms.get(keyOf(id)).catch(() => null)) ?? "null");
  return kept?.version === VERSION ? kept.view : null;
}

/** A view that cannot be deleted is only stale. @type {(id: string) => void} */
export const forgetView = (id) => void rooms.delete(keyOf(id)).catch(() => {});
