// Every screen but the first. They are fetched together, once that is up.

import { addressOf, detail } from "./host.js";
import { isLocal, localSeat } from "./local-game.js";
import { keptGame } from "./memory.js";
import { deadEnd } from "./router.js";
import { openAdvisor } from "./screens/advisor.js";
import { openDaily } from "./screens/daily.js";
import { openHistory } from "./screens/history.js";
import { openHouseRules } from "./screens/house-rules.js";
import { openJoin, openSeatLink } from "./screens/join.js";
import { openLearn } from "./screens/learn.js";
import { openRoom } from "./screens/room.js";
import { openStats } from "./screens/stats.js";
import { openWatch } from "./screens/watch.js";
import { msg } from "./text.js";

/** @import { Screen } from "./frame.js" */
/** @import { Catalog } from "./wire.js" */

/** @type {Map<string, (catalog: Catalog, signal: AbortSignal) => Promise<Screen>>} */
const SCREENS = new Map([
  ["advisor", openAdvisor],
  ["daily", openDaily],
  ["history", openHistory],
  ["learn", openLearn],
  ["rules", openHouseRules],
  ["stats", openStats],
]);

/**
 * @param {string} place
 * @param {Catalog} catalog
 * @param {AbortSignal} signal
 * @returns {Promise<Screen>}
 */
export async function openPlace(place, catalog, signal) {
  const [id, watched] = [/^g\/([^/]+)$/, /^w\/([^/]+)$/].map((form) => form.exec(place)?.[1]);
  const open = SCREENS.get(place);
  if (id || watched || open) history.replaceState(history.state, "", addressOf(place) + location.hash);
  if (id) return openGameLink(catalog, id, signal);
  if (watched) return openWatch(catalog, watched, signal);
  return open?.(catalog, signal) ?? (() => deadEnd(msg("page-not-found"), msg("page-not-found-advice")));
}

/**
 * @param {Catalog} catalog
 * @param {string} id
 * @param {AbortSignal} signal
 */
function openGameLink(catalog, id, signal) {
  const [token, linked] = [keptGame(id)?.token ?? history.state?.token, detail("seat")];
  if (isLocal(id)) return openRoom(catalog, localSeat(id), signal);
  if (linked) return openSeatLink({ id, token: linked }, signal);
  if (!token) return openJoin(catalog, id, signal);
  history.replaceState({ token }, "");
  return openRoom(catalog, { id, token }, signal);
}
