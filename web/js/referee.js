// The referee in this browser: the session as WebAssembly, in a worker. It keeps nothing, so a
// worker that fails is simply replaced.

import { assetAt, ownScript, WASM_BYTES } from "./host.js";
import { noteProgress, withProgress } from "./progress.js";
import { Refusal } from "./refusal.js";
import { untilFetchesAreKept } from "./service-worker.js";
import { msg } from "./text.js";
import { VERSION } from "./version.js";

/** @import { Call, Reply } from "./wire.js" */

/** @typedef {Pick<Call, "name" | "room" | "cursor"> & {body?: unknown}} Request */

const FAILURES = { unfetched: msg("worker-unfetched"), unfit: msg("worker-unfit"), crashed: msg("worker-crashed"), stopped: msg("worker-stopped") };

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

  /** @param {Request} request */
  async call({ body = null, ...request }) {
    /** @type {Call} */
    const call = { ...request, body: JSON.stringify(body), version: VERSION, random: randomHex(32), now: Math.floor(Date.now() / 1000) };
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
    const worker = new Worker(ownScript(assetAt("js/worker.js")), { type: "module" });
    worker.onmessage = (/** @type {MessageEvent<{reply: string, failure?: Failure, bytes?: number}>} */ { data }) => {
      if (data.failure) this.stop(data.failure);
      else if (data.bytes) noteProgress(data.bytes / WASM_BYTES);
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

const shared = new Referee();
/** @type {Promise<unknown> | null} */
let loading = null;

/** Fetches the engine once, however many wait for it, and again after a failure. */
export function loadEngine() {
  loading ??= untilFetchesAreKept().then(() => shared.call({ name: "catalog" })).catch((error) => {
    loading = null;
    throw error;
  });
  return loading;
}

/**
 * @param {Request} request
 * @param {AbortSignal} [signal] For slow work. It gets a worker of its own, so that it holds up no move and can be stopped.
 */
export async function callReferee(request, signal) {
  await withProgress(loadEngine());
  if (!signal) return shared.call(request);
  signal.throwIfAborted();
  const apart = new Referee();
  signal.addEventListener("abort", () => apart.stop("stopped"));
  return apart.call(request).finally(() => apart.stop("stopped"));
}
