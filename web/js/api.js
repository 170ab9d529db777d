// Every request of the page's. The referee in this browser answers if it can, and else the server.

import { HAS_SERVER, HAS_WASM } from "./host.js";
import { askLocalGame, isLocal, keepNewGame } from "./local-game.js";
import { callReferee, loadEngine } from "./referee.js";
import { askServer } from "./server.js";
import { IS_KEPT } from "./service-worker.js";

/** @import { NewGameBody, Requests, Ticket } from "./wire.js" */

/** How long after its start a page with a server waits for its own referee. Nobody should wait for it to be downloaded. */
const PATIENCE_MS = IS_KEPT ? 4000 : 1000;

let canRefereeHere = Promise.resolve(false);
const outOfPatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));

/** Ends once the engine has come or failed. */
export async function startReferee() {
  if (HAS_WASM) await (canRefereeHere = loadEngine().then(() => true, () => false));
}

/**
 * Rejects with a `Refusal`.
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name]["body"]} body
 * @param {{seat?: Ticket, signal?: AbortSignal}} [options] A `seat` names the game that it is about. A `signal` is for slow work, which it stops.
 * @returns {Promise<Requests[Name]["answer"]>}
 */
export async function ask(name, body, { seat, signal } = {}) {
  const atServer = () => askServer(name, body, { seat, signal });
  /** @type {() => Promise<any>} */
  const here = async () => {
    if (seat) return (await askLocalGame(seat.id, { name, body }, signal)).answer;
    const { answer, room } = await callReferee({ name, body }, signal);
    return room ? keepNewGame(room) : answer;
  };
  if (seat) return isLocal(seat.id) ? here() : atServer();
  if (name === "standings" || (name === "new-game" && awaitsFriend(/** @type {NewGameBody} */ (body)))) return atServer();
  if (!HAS_SERVER || (await Promise.race([canRefereeHere, outOfPatience]))) return here();
  return atServer().catch(async (error) => {
    if (error.kind === null && (await canRefereeHere)) return here();
    throw error;
  });
}

/** @type {(game: NewGameBody) => boolean} */
const awaitsFriend = ({ level, partner }) => !level && partner === undefined;
