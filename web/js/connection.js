// The socket of one game. It reconnects by itself, and sends an unanswered move again.

import { request } from "./server.js";
import { COORDS, Refusal, VERSION } from "./terms.js";

/** @import { Action, ClientMessage, ServerMessage, ShotShown, Snapshot, Ticket } from "./wire.js" */

/**
 * @typedef {object} Listener
 * @property {(state: Snapshot) => void} onState Its log is whole.
 * @property {(refusal: Refusal) => void} onRefusal
 * @property {(isOnline: boolean) => void} onLine
 * @property {(refusal: Refusal) => void} onFailure The game cannot go on, though a reload may help.
 * @property {(refusal: Refusal) => void} onLockedOut The game or the seat is gone for good.
 * @property {() => void} onOtherVersion Only a reload can go on.
 */

/** The server sends something every 15 seconds. */
const SILENCE_MS = 40_000;
const ANSWER_MS = 8000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;

/** @type {(message: ClientMessage) => string} */
const encode = (message) => JSON.stringify(message);

export class Connection {
  #seat;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** Sent again on each new socket, since a move counts once. @type {string | null} */
  #unanswered = null;
  /** Whether nothing has been heard since the last move, and since the socket opened. */
  #isWaiting = false;
  #isNew = true;
  /** @type {ShotShown[]} */
  #log = [];
  #timer = 0;
  #retryMs = FIRST_RETRY_MS;
  #lifetime = new AbortController();

  /**
   * @param {Ticket} seat
   * @param {Listener} listener
   */
  constructor(seat, listener) {
    this.#seat = seat;
    this.#listener = listener;
    // A phone that wakes may hold a socket that looks open and is dead.
    const { signal } = this.#lifetime;
    addEventListener("online", () => this.#open(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#open(), { signal });
    this.#open();
  }

  /**
   * Takes one move at a time.
   * @param {number} round
   * @param {Action} action
   */
  send(round, action) {
    const move = encode({ move: { round, action } });
    if (this.#isWaiting) {
      if (move !== this.#unanswered) this.#listener.onRefusal(new Refusal(null, "your last move is still on its way"));
      return;
    }
    [this.#unanswered, this.#isWaiting] = [move, true];
    if (this.#socket?.readyState !== WebSocket.OPEN) {
      this.#listener.onRefusal(new Refusal(null, "your move will be sent when the connection is back"));
      return;
    }
    this.#socket.send(this.#unanswered);
    this.#after(ANSWER_MS, () => this.#retry());
  }

  #open() {
    this.#hangUp();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/games/${this.#seat.id}/socket`);
    socket.onopen = () => {
      socket.send(encode({ hello: this.#seat.token, version: VERSION, coords: COORDS }));
      if (this.#unanswered) socket.send(this.#unanswered);
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
    [this.#socket, this.#isNew] = [socket, true];
    this.#after(ANSWER_MS, () => this.#retry());
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#after(SILENCE_MS, () => this.#retry());
    if (message.type === "beat") return;
    // The first state only greets a socket, and may be older than the move.
    if (!this.#isNew) this.#unanswered = null;
    this.#isWaiting = this.#isNew = false;
    if (message.type === "refused") {
      this.#refused(new Refusal(message.kind, message.reason));
      return;
    }
    const { game } = message;
    this.#log = game ? [...this.#log.slice(0, game.logFrom), ...game.log] : [];
    this.#retryMs = FIRST_RETRY_MS;
    this.#listener.onLine(true);
    this.#listener.onState({ ...message, game: game && { ...game, logFrom: 0, log: this.#log } });
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    if (refusal.kind === "forbidden" || refusal.kind === "no-such-game") {
      this.#stop();
      this.#listener.onLockedOut(refusal);
    } else if (refusal.kind === "other-version") {
      this.#stop();
      this.#listener.onOtherVersion();
    } else {
      this.#listener.onRefusal(refusal);
    }
  }

  #stop() {
    this.#hangUp();
    this.#lifetime.abort();
  }

  #retry() {
    this.#hangUp();
    this.#listener.onLine(false);
    // A page cannot read why a socket was refused, but a request is told the same reason.
    if (this.#retryMs === LAST_RETRY_MS) request("catalog").catch((error) => error.kind && this.#listener.onRefusal(error));
    // Chance spreads out the pages that a restart has dropped all at once.
    this.#after(this.#retryMs * (0.5 + Math.random()), () => this.#open());
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} ms
   * @param {() => void} then
   */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
