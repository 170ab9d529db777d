// The socket of one game. It reconnects by itself, and keeps a move or a phrase until the server has answered it.

import { keepGame, keptGame } from "./memory.js";
import { Refusal } from "./refusal.js";
import { msLeft } from "./room-state.js";
import { askServer } from "./server.js";
import { msg, sentence } from "./text.js";
import { VERSION } from "./version.js";

/** @import { Listener } from "./connection.js" */
/** @import { UnsentPhrase } from "./memory.js" */
/** @import { Action, ClientMessage, Message, PlayerMove, ServerMessage, Snapshot, Ticket, WatchSnapshot } from "./wire.js" */

/** The server sends something every 15 seconds. */
const SILENCE_MS = 40_000;
const ANSWER_MS = 8000;
const VERDICT_MS = 3000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;

const RECONNECTING = msg("socket-reconnecting");

/** @type {(refusal: Refusal) => Message} */
const reconnectingAfter = ({ reason }) => msg("socket-reconnecting-after", { cause: sentence(reason) });

/** @type {(message: ClientMessage) => string} */
const encode = (message) => JSON.stringify(message);

export class SocketConnection {
  #seat;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** The one before, which keeps the player present until this one is heard. @type {WebSocket | null} */
  #relieved = null;
  /** Stored, and sent again on each new socket, since a move counts once. @type {PlayerMove | undefined} */
  pending;
  /** Stored too, but sent again only if a new socket's first state lacks it. @type {UnsentPhrase | undefined} */
  #phrase;
  /** How many phrases the player has said, as last heard. */
  #saidCount = 0;
  /** The number of the move or phrase that the next message answers. @type {number | null} */
  #answering = null;
  #isGreeted = false;
  /** Of the last state, so that a new socket tells only what was missed. @type {unknown} */
  #cursor;
  /** When the clock that is running runs out. */
  #verdictAt = Infinity;
  #timer = 0;
  /** Since a socket was last greeted: how many have failed, and how many requests have not. */
  #failures = 0;
  #answeredRequests = 0;
  #trouble = RECONNECTING;
  /** Whether the server said why it closed the latest socket. */
  #wasTurnedAway = false;
  #lifetime = new AbortController();

  /**
   * @param {Ticket} seat
   * @param {Listener} listener
   * @param {AbortSignal} closing
   */
  constructor(seat, listener, closing) {
    this.#seat = seat;
    this.#listener = listener;
    this.pending = keptGame(seat.id)?.pending;
    this.#phrase = keptGame(seat.id)?.phrase;
    const { signal } = this.#lifetime;
    closing.addEventListener("abort", () => this.#close(), { signal });
    // A phone that wakes may hold a socket that looks open and is dead.
    addEventListener("online", () => this.#open(), { signal });
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#hide() : this.#open()), { signal });
    if (closing.aborted) this.#close();
    else this.#open();
  }

  /**
   * Takes one move and one phrase at a time. If this connection has stopped, they are stored for the next.
   * @param {number} round
   * @param {Action} action
   */
  send(round, action) {
    const isPhrase = typeof action === "object" && "say" in action;
    const [what, waiting] = isPhrase ? ["phrase", this.#phrase?.move] : ["move", this.pending];
    const tell = (/** @type {Message} */ reason) => this.#listener.onRefusal(new Refusal(null, reason));
    if (waiting) {
      if (JSON.stringify(action) !== JSON.stringify(waiting.action)) tell(msg("socket-still-sending", { what }));
      return;
    }
    const move = { round, action, number: Math.floor(Math.random() * 2 ** 32) };
    if (isPhrase) this.#phrase = { move, after: this.#saidCount };
    else this.pending = move;
    keepGame(this.#seat.id, isPhrase ? { phrase: this.#phrase } : { pending: move });
    if (this.#socket?.readyState !== WebSocket.OPEN) tell(msg("socket-sent-later", { what }));
    else if (this.#isGreeted || !isPhrase) this.#post(move);
  }

  /** @param {PlayerMove} move */
  #post(move) {
    this.#socket?.send(encode({ move }));
    this.#expectWithin(ANSWER_MS);
  }

  /**
   * Lets go of the move or phrase with that number. Another tab may have stored one of its own since.
   * @param {number | undefined} number
   */
  #settle(number) {
    const { id } = this.#seat;
    if (keptGame(id)?.pending?.number === number) keepGame(id, { pending: undefined });
    if (keptGame(id)?.phrase?.move.number === number) keepGame(id, { phrase: undefined });
    if (this.pending?.number === number) this.pending = undefined;
    if (this.#phrase?.move.number === number) this.#phrase = undefined;
  }

  /** Unlike a move, a phrase would count twice. @param {Snapshot} state */
  #catchUpOnPhrases({ you }) {
    this.#saidCount = you.phrases;
    if (!this.#phrase || this.#isGreeted) return;
    if (this.#saidCount > this.#phrase.after) this.#settle(this.#phrase.move.number);
    else this.#post(this.#phrase.move);
  }

  /** So that the first turn's clock does not start unseen. A socket that is not open yet says it in its hello. */
  #hide() {
    for (const socket of [this.#socket, this.#relieved]) if (socket?.readyState === WebSocket.OPEN) socket.send(encode({ hidden: true }));
  }

  #open() {
    if (this.#isGreeted) [this.#relieved, this.#socket] = [silenced(this.#socket), null];
    silenced(this.#socket)?.close();
    const { id, token } = this.#seat;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/${token ? "games" : "watch"}/${id}/socket`);
    socket.onopen = () => {
      socket.send(encode({ hello: token, version: VERSION, cursor: this.#cursor, hidden: document.hidden }));
      if (this.pending) socket.send(encode({ move: this.pending }));
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
    [this.#socket, this.#isGreeted, this.#answering, this.#wasTurnedAway] = [socket, false, null, false];
    this.#expectWithin(ANSWER_MS);
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (this.#answering !== null) this.#settle(this.#answering);
    this.#answering = message.type === "answering" ? message.number : null;
    if (message.type === "state") this.#catchUpOnPhrases(message);
    if (message.type === "state" || message.type === "watch") this.#verdictAt = Date.now() + (msLeft(message.deadline) ?? Infinity);
    // A clock that runs out brings a verdict, so silence after that means a dead line.
    this.#expectWithin(this.pending || this.#phrase ? ANSWER_MS : Math.min(SILENCE_MS, Math.max(0, this.#verdictAt - Date.now()) + VERDICT_MS));
    if (message.type === "refused") this.#refused(new Refusal(message.kind, message.reason));
    if (message.type === "state" && this.#accept(message)) this.#listener.onState?.(message);
    if (message.type === "watch" && this.#accept(message)) this.#listener.onWatch?.(message);
  }

  /** Notes that the line works, and says whether the listener still listens. @param {Snapshot | WatchSnapshot} state */
  #accept({ cursor }) {
    this.#relieved?.close();
    [this.#relieved, this.#isGreeted, this.#failures, this.#answeredRequests, this.#trouble, this.#cursor] = [null, true, 0, 0, RECONNECTING, cursor];
    this.#listener.onLine(null);
    return !this.#lifetime.signal.aborted;
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    const { kind } = refusal;
    if (kind === "forbidden" || kind === "no-such-game") this.#stop().onLockedOut(refusal);
    else if (kind === "other-version") this.#stop().onOtherVersion();
    else if (this.#isGreeted) this.#listener.onRefusal(refusal);
    else if (kind === "failed") this.#stop().onFailure(refusal);
    else [this.#trouble, this.#wasTurnedAway] = [reconnectingAfter(refusal), true];
  }

  #close() {
    this.#hangUp();
    this.#lifetime.abort();
  }

  #stop() {
    this.#close();
    this.#listener.onLine(null);
    return this.#listener;
  }

  #retry() {
    this.#hangUp();
    if (this.#failures > 1 && !this.#wasTurnedAway) void this.#diagnose();
    // Chance spreads out the pages that a restart has dropped all at once.
    const pause = Math.min(FIRST_RETRY_MS * 2 ** this.#failures, LAST_RETRY_MS) * (0.5 + Math.random());
    this.#failures += 1;
    this.#timer = setTimeout(() => this.#open(), pause);
    this.#listener.onLine(this.#trouble);
  }

  /** A page cannot read why a socket failed, but a request meets the same obstacle, or shows that it does not. */
  async #diagnose() {
    try {
      await askServer("standings", { seats: [] });
      // Once may only mean that the server has just come back.
      this.#answeredRequests += 1;
      if (this.#answeredRequests > 1) this.#trouble = msg("socket-blocked");
    } catch (error) {
      this.#answeredRequests = 0;
      this.#trouble = error instanceof Refusal && error.kind ? reconnectingAfter(error) : RECONNECTING;
    }
  }

  #hangUp() {
    clearTimeout(this.#timer);
    for (const socket of [this.#socket, this.#relieved]) silenced(socket)?.close();
    [this.#socket, this.#relieved, this.#isGreeted] = [null, null, false];
  }

  /** @param {number} ms */
  #expectWithin(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), ms);
  }
}

/** @param {WebSocket | null} socket */
function silenced(socket) {
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  return socket;
}
