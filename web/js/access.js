// Which devices have a seat: locking the others out, and what is left when this one's token is refused.

import { ask } from "./api.js";
import { forgetView } from "./last-view.js";
import { rooms } from "./local-game.js";
import { isAllStored, keepGame, keptGame, noteGame } from "./memory.js";
import { randomHex } from "./referee.js";
import { Refusal } from "./refusal.js";
import { msg } from "./text.js";
import { patience } from "./timers.js";

/** @import { RefusalKind, Ticket } from "./wire.js" */

const TOKENS_KEPT = 10;

/** @type {(stored: string | undefined) => string[]} */
const tokensIn = (stored) => stored?.split(" ") ?? [];

/**
 * Gives `seat` a new token. That goes to the database first, since local storage may not reach the disk before a crash.
 * @param {Ticket} seat
 */
export async function lockOutOthers(seat) {
  const token = randomHex(32);
  await rooms.amend(seat.id, (stored) => [token, ...tokensIn(stored)].slice(0, TOKENS_KEPT).join(" "));
  if (!isAllStored()) throw new Refusal(null, msg("page-lock-out-unsaved"));
  const failure = await ask("token", { token }, { seat, signal: patience() }).then(() => null, (error) => error);
  // The server may have taken it, though its answer was lost.
  if (failure) await regainSeat(seat);
  else adopt(seat, token);
  if (seat.token !== token) throw failure;
}

/**
 * Gives `seat` whichever of this browser's tokens the server takes, and says how its game stands. Nothing if there is none.
 * @param {Ticket} seat
 */
export async function regainSeat(seat) {
  const { id } = seat;
  const made = tokensIn(await rooms.get(id).catch(() => undefined));
  const tokens = [keptGame(id)?.token ?? seat.token, ...made];
  const answers = await ask("standings", { seats: tokens.map((token) => ({ id, token })) }, { signal: patience() });
  for (const [index, answer] of answers.entries()) {
    if ("standing" in answer) {
      adopt(seat, /** @type {string} */ (tokens[index]));
      return answer.standing;
    }
    if (answer.refused.kind !== "forbidden") throw new Refusal(answer.refused.kind, answer.refused.reason);
  }
  return null;
}

/**
 * @param {Ticket} seat
 * @param {string} token
 */
function adopt(seat, token) {
  seat.token = token;
  noteGame(seat.id, { token });
}

/**
 * Takes a game off the list of those to go on with. If it had not ended, the list says why.
 * @param {string} id
 * @param {RefusalKind | null} kind
 */
export function noteSeatLost(id, kind) {
  forgetView(id);
  const lostBecause = kind === "forbidden" ? msg("page-games-locked") : msg("page-games-deleted");
  const gone = { finished: true, isGone: true, standing: undefined, pending: undefined, phrase: undefined };
  if (keptGame(id)?.finished) noteGame(id, gone);
  else keepGame(id, { ...gone, lostBecause });
}
