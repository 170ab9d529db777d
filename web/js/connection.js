// The socket of one game. It reconnects by itself, and sends an unanswered move again.

import { getCatalog, Refusal } from "./api.js";

/** @import { Action, Refused, Seat, Shot, State } from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} onState Its log is whole.
 * @property {(refusal: Refusal) => void} onRefusal
 * @property {(isOnline: boolean) => void} onLine
 * @property {(refusal: Refusal) => void} onLockedOut The game or the seat is gone for good.
 */

/** The server sends something every 15 seconds. */
const SILENCE_MS = 40_000;
const ANSWER_MS = 8000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;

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
  /** @type {Shot[]} */
  #log = [];
  #timer = 0;
  #retryMs = FIRST_RETRY_MS;
  #lifetime = new AbortController();

  /**
   * @param {Seat} seat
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
    const move = JSON.stringify({ move: { round, action } });
    if (this.#isWaiting) {
      if (move !== this.#unanswered) this.#listener.onRefusal(new Refusal(0, "your last move is still on its way"));
      return;
    }
    [this.#unanswered, this.#isWaiting] = [move, true];
    if (this.#socket?.readyState !== WebSocket.OPEN) {
      this.#listener.onRefusal(new Refusal(0, "your move will be sent when the connection is back"));
      return;
    }
    this.#socket.send(this.#unanswered);
    this.#after(ANSWER_MS, () => this.#retry());
  }

  #open() {
    this.#hangUp();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/games/${this.#seat.id}/socket`);
    socket.onopen = () => {
      socket.send(JSON.stringify({ hello: this.#seat.token }));
      if (this.#unanswered) socket.send(this.#unanswered);
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
    [this.#socket, this.#isNew] = [socket, true];
    this.#after(ANSWER_MS, () => this.#retry());
  }

  /** @param {State | Refused | {type: "beat"}} message */
  #receive(message) {
    this.#after(SILENCE_MS, () => this.#retry());
    if (message.type === "beat") return;
    // The first state only greets a socket, and may be older than the move.
    if (!this.#isNew) this.#unanswered = null;
    this.#isWaiting = this.#isNew = false;
    if (message.type === "refused") {
      this.#refused(new Refusal(message.status, message.reason));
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
    if (refusal.status === 403 || refusal.status === 404) {
      this.#hangUp();
      this.#lifetime.abort();
      this.#listener.onLockedOut(refusal);
    } else {
      this.#listener.onRefusal(refusal);
    }
  }

  #retry() {
    this.#hangUp();
    this.#listener.onLine(false);
    // A page cannot read why a socket was refused, but a request is told the same reason.
    if (this.#retryMs === LAST_RETRY_MS) getCatalog().catch((error) => error.status > 0 && this.#listener.onRefusal(error));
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
