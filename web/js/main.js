// Starts the page, and chooses the screen for its address.

import { ask } from "./api.js";
import { checkDatabase } from "./database.js";
import { drawPage, passKey, showKeeping } from "./frame.js";
import { addressOf, currentPlace, detail } from "./host.js";
import { isLocal, localSeat, rooms } from "./local-game.js";
import { forgetOldGames, keptGame, watchStorage } from "./memory.js";
import { deadEnd, startRouter } from "./router.js";
import { openAdvisor } from "./screens/advisor.js";
import { openDaily } from "./screens/daily.js";
import { openHistory } from "./screens/history.js";
import { openHome } from "./screens/home.js";
import { openHouseRules } from "./screens/house-rules.js";
import { openJoin, openSeatLink } from "./screens/join.js";
import { openLearn } from "./screens/learn.js";
import { openRoom } from "./screens/room.js";
import { openStats } from "./screens/stats.js";
import { openWatch } from "./screens/watch.js";
import { startServiceWorker } from "./service-worker.js";
import { drawWith } from "./store.js";
import { guardAgainstRepeats } from "./taps.js";
import { loadCatalogue, msg } from "./text.js";
import { applyTheme } from "./theme.js";

/** @import { Screen } from "./frame.js" */
/** @import { Catalog } from "./wire.js" */

/** @type {Map<string, (catalog: Catalog, signal: AbortSignal) => Promise<Screen>>} */
const SCREENS = new Map([
  ["", openHome],
  ["advisor", openAdvisor],
  ["daily", openDaily],
  ["history", openHistory],
  ["learn", openLearn],
  ["rules", openHouseRules],
  ["stats", openStats],
]);

/** @type {Catalog | undefined} */
let known;
const getCatalog = async () => (known ??= await ask("catalog", null));

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Screen>}
 */
async function openScreen(signal) {
  const place = currentPlace();
  const [id, watched] = [/^g\/([^/]+)$/, /^w\/([^/]+)$/].map((form) => form.exec(place)?.[1]);
  const open = SCREENS.get(place);
  if (id || watched || open) history.replaceState(history.state, "", addressOf(place) + location.hash);
  const catalog = await getCatalog();
  signal.throwIfAborted();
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

async function start() {
  applyTheme();
  await loadCatalogue();
  watchStorage(showKeeping);
  checkDatabase();
  const forgotten = forgetOldGames();
  guardAgainstRepeats();
  addEventListener("keydown", passKey);
  drawWith(drawPage);
  await startRouter(openScreen);
  // The page works without either, and tries both again when it is next opened.
  await Promise.allSettled([startServiceWorker(), ...forgotten.map((id) => rooms.delete(id))]);
}

void start();
