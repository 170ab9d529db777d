// Games that this browser referees. A move is stored before it is shown, and tabs share a game.

import { Store } from "./database.js";
import { reasonFor } from "./frame.js";
import { HAS_WASM } from "./host.js";
import { LOCAL_ID } from "./memory.js";
import { callReferee, randomHex } from "./referee.js";
import { Refusal } from "./refusal.js";
import { msg } from "./text.js";

/** @import { Listener } from "./connection.js" */
/** @import { Request } from "./referee.js" */
/** @import { Action, PlayerMove, Ticket } from "./wire.js" */

/** Each as the referee wrote it. Of a game on a server, it has the tokens that `access.js` made, and the view of `last-view.js`. @type {Store<string>} */
export const rooms = new Store("rooms");
/** Tells the other tabs which game has changed. */
const tabs = new BroadcastChannel("battleship");

/** @type {(id: string) => boolean} */
export const isLocal = (id) => id.startsWith(LOCAL_ID);

/** Whoever has the browser has the seat, so it needs no token. @type {(id: string) => Ticket} */
export const localSeat = (id) => ({ id, token: "" });

/** @param {string} room */
export async function keepNewGame(room) {
  const id = LOCAL_ID + randomHex(8);
  await rooms.amend(id, () => room);
  return localSeat(id);
}

/**
 * @param {string} id
 * @param {Request} request
 * @param {AbortSignal} [signal]
 */
export async function askLocalGame(id, request, signal) {
  for (;;) {
    const before = await rooms.get(id);
    if (!before) throw new Refusal("no-such-game", msg("worker-no-such-game"));
    if (!HAS_WASM) throw new Refusal(null, msg("worker-withheld"));
    const reply = await callReferee({ ...request, room: before }, signal);
    const after = reply.room;
    if (!after) return reply;
    // If another tab got in first, the request is judged again after its move.
    if (await rooms.amend(id, (stored) => (stored === before ? after : undefined))) {
      tabs.postMessage(id);
      return reply;
    }
  }
}

export class LocalConnection {
  #id;
  #listener;
  #signal;
  /** Of the last state. @type {unknown} */
  #cursor;
  #queue = Promise.resolve();
  /** @type {PlayerMove | undefined} */
  pending;

  /**
   * @param {Ticket} seat
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor({ id }, listener, signal) {
    this.#id = id;
    this.#listener = listener;
    this.#signal = signal;
    const refresh = () => this.#enqueue({ name: "state" });
    tabs.addEventListener("message", ({ data }) => data === id && refresh(), { signal });
    // A tab that was asleep has heard nothing.
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
    refresh();
  }

  /**
   * @param {number} round
   * @param {Action} action
   */
  send(round, action) {
    this.pending = { round, action };
    this.#enqueue({ name: "move", body: this.pending });
  }

  /** What was asked before the connection closed is still done. @param {Request} request */
  #enqueue(request) {
    if (!this.#signal.aborted) this.#queue = this.#queue.then(() => this.#ask(request));
  }

  /** @param {Request} request */
  async #ask(request) {
    try {
      const { state, awaitsStep } = await askLocalGame(this.#id, { ...request, cursor: this.#cursor }).finally(() => {
        if (this.pending === request.body) this.pending = undefined;
      });
      this.#cursor = state?.cursor;
      if (state && !this.#signal.aborted) this.#listener.onState?.(state);
      if (awaitsStep) this.#enqueue({ name: "step" });
    } catch (error) {
      if (this.#signal.aborted) return;
      const refusal = error instanceof Refusal ? error : new Refusal(null, reasonFor(error));
      if (refusal.kind === "no-such-game") this.#listener.onLockedOut(refusal);
      // A move can be made again, but without the state or a step the game would stand still.
      else if (request.name === "move") this.#listener.onRefusal(refusal);
      else this.#listener.onFailure(refusal);
    }
  }
}
