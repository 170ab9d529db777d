// The referee in this browser: the session as WebAssembly, in a worker. It keeps nothing, so a
// worker that fails is simply replaced.

import { ownScript } from "./host.js";
import { COORDS, now, Refusal, VERSION } from "./terms.js";

/** @import { Call, RefereeRequest, Reply } from "./wire.js" */

const FAILURES = {
  unfetched: "the game’s engine could not be fetched; check the connection, and reload",
  unfit: "this browser cannot run the game’s engine, which needs WebAssembly in Chrome 111, Firefox 114, Safari 16.4 or later",
  crashed: "the game’s engine failed, and nothing was changed",
  stopped: "the work was stopped",
};

/** @typedef {keyof typeof FAILURES} Failure */

/** @param {number} bytes */
export function randomHex(bytes) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

class Referee {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {{resolve: (reply: string) => void, reject: (refusal: Refusal) => void}[]} */
  #waiting = [];

  /**
   * @param {RefereeRequest} request
   * @param {string} [room]
   * @returns {Promise<Reply>}
   */
  async call(request, room) {
    /** @type {Call} */
    const call = { version: VERSION, coords: COORDS, random: randomHex(32), now: now(), room, request };
    this.#worker ??= this.#start();
    this.#worker.postMessage(JSON.stringify(call));
    /** @type {Reply} */
    const reply = JSON.parse(await new Promise((resolve, reject) => this.#waiting.push({ resolve, reject })));
    if (reply.refused) throw new Refusal(reply.refused.kind, reply.refused.reason);
    return reply;
  }

  /** @param {Failure} failure What the calls that still wait are told. */
  stop(failure) {
    this.#worker?.terminate();
    this.#worker = null;
    for (const { reject } of this.#waiting.splice(0)) reject(new Refusal(null, FAILURES[failure]));
  }

  #start() {
    const worker = new Worker(ownScript(new URL("worker.js", import.meta.url)), { type: "module" });
    worker.onmessage = (/** @type {MessageEvent<{reply: string, failure?: Failure}>} */ { data }) => {
      if (data.failure) this.stop(data.failure);
      else this.#waiting.shift()?.resolve(data.reply);
    };
    // A script that is missing gives a bare event, and one that cannot be run gives its error.
    worker.onerror = (event) => {
      event.preventDefault();
      this.stop(event instanceof ErrorEvent && event.message ? "unfit" : "unfetched");
    };
    return worker;
  }
}

export const referee = new Referee();

/**
 * Does slow work in a worker of its own, so that it holds up no move and can be stopped.
 * @param {RefereeRequest} request
 * @param {AbortSignal} signal
 */
export function callApart(request, signal) {
  signal.throwIfAborted();
  const apart = new Referee();
  signal.addEventListener("abort", () => apart.stop("stopped"));
  return apart.call(request).finally(() => apart.stop("stopped"));
}
