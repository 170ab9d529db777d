// A game's screen: follows the referee's states, and shows the view that each calls for.

import { getPreset, getRecord } from "../api.js";
import { Connection } from "../connection.js";
import { h } from "../dom.js";
import { examine, keepPastGame } from "../history.js";
import { isLocal, LocalConnection } from "../local-game.js";
import { keepGame, keptGame } from "../memory.js";
import { clearNotice, freezeScreen, notify, reasonFor, show, showDeadEnd, showReload } from "../shell.js";
import { presetTitle } from "../words.js";
import { battleView } from "./battle.js";
import { Curtain, handOverView } from "./hand-over.js";
import { placingView } from "./placing.js";
import { waitingView } from "./waiting.js";

/** @import { Table, View } from "../types.js" */
/** @import { Action, Catalog, PresetShown, Snapshot, Ticket } from "../wire.js" */

/** Long enough to see one shot land before the computer's next. */
const PACE_MS = 700;

/** @type {(catalog: Catalog, seat: Ticket) => void} */
export const showRoom = (catalog, seat) => void new Room(catalog, seat);

class Room {
  #catalog;
  #seat;
  #connection;
  #curtain = new Curtain();
  /** @type {PresetShown | undefined} */
  #preset;
  /** @type {{state: Snapshot, kind: (table: Table, state: Snapshot) => View, view: View} | null} */
  #shown = null;
  #showing = Promise.resolve();
  /** Until the game that has ended is in the history. */
  #filing = Promise.resolve();

  /**
   * @param {Catalog} catalog
   * @param {Ticket} seat
   */
  constructor(catalog, seat) {
    this.#catalog = catalog;
    this.#seat = seat;
    const offline = h("p", { class: "offline" }, "Reconnecting… Your game is safe.");
    const line = h("div", { role: "status" });
    document.body.append(line);
    freezeScreen();
    this.#connection = new (isLocal(seat.id) ? LocalConnection : Connection)(seat, {
      onState: (state) => this.#receive(state),
      onRefusal: (refusal) => notify(refusal.message),
      onLine: (isOnline) => (isOnline ? offline.remove() : offline.isConnected || line.append(offline)),
      onFailure: (refusal) => this.#fail(refusal),
      onLockedOut(refusal) {
        keepGame(seat.id, { finished: true });
        line.remove();
        showDeadEnd("This game cannot be opened", refusal.message);
      },
      onOtherVersion: () => {
        line.remove();
        this.#showing = this.#showing.then(showReload);
      },
    });
  }

  /** @param {Snapshot} state */
  #receive(state) {
    const { id } = this.#seat;
    const { round, game } = state;
    // Only the first hash counts: a server that moved a ship could send a new one to match.
    if (game && keptGame(id)?.seal?.round !== round) keepGame(id, { seal: { round, hash: game.seal } });
    if (game?.end) this.#filing = this.#filing.then(() => this.#file(state));
    else keepGame(id, { finished: state.calledOff });
    const showInTurn = async () => {
      this.#preset ??= await getPreset(this.#catalog, state.rules);
      keepGame(id, { title: titleOf(this.#preset, state) });
      await pause(this.#shown?.state, state);
      this.#present(this.#preset, state);
    };
    this.#showing = this.#showing.then(showInTurn).catch((error) => this.#fail(error));
  }

  /** A game stays among those to go on with until it is in the history. @param {Snapshot} state */
  async #file({ round, you }) {
    const { id } = this.#seat;
    try {
      if (keptGame(id)?.filed !== round) await keepPastGame(await examine(await getRecord(this.#seat)));
      keepGame(id, { filed: round, finished: !you.wantsRematch });
    } catch (error) {
      notify(`This game is not in your history yet. ${reasonFor(error)}`);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#shown = null;
    showDeadEnd("This game cannot go on just now", reasonFor(error), true);
  }

  /**
   * @param {PresetShown} preset
   * @param {Snapshot} state
   */
  #present(preset, state) {
    if (state.calledOff) {
      showDeadEnd("The game was called off", "A player left before the first shot.");
      return;
    }
    const kind = this.#curtain.covers(state, preset) ? handOverView : viewFor(state);
    const shown = this.#shown;
    if (shown?.state.round === state.round && shown.kind === kind) {
      shown.state = state;
      shown.view.update(state);
      return;
    }
    this.#shown = { state, kind, view: kind(this.#tableFor(preset, state), state) };
    this.#shown.view.update(state);
    show(this.#shown.view.element);
  }

  /**
   * @param {PresetShown} preset
   * @param {Snapshot} first
   * @returns {Table}
   */
  #tableFor(preset, first) {
    const latest = () => this.#shown?.state ?? first;
    /** @param {Action} action */
    const act = (action) => {
      clearNotice();
      const send = () => this.#connection.send(first.round, action);
      // A rematch replaces the game, record and all.
      if (action === "rematch") void this.#filing.then(send);
      else send();
    };
    const passOn = () => {
      this.#curtain.drop();
      this.#present(preset, latest());
    };
    const takeOver = () => {
      this.#curtain.lift(latest());
      if (latest().device?.handOver) act("take-over");
      else this.#present(preset, latest());
    };
    return { seat: this.#seat, preset, act, passOn, takeOver };
  }
}

/** @param {Snapshot} state */
function viewFor({ game, you }) {
  if (game) return battleView;
  return you.ready ? waitingView : placingView;
}

/**
 * Waits if going from `before` to `after` shows a shot of the computer's.
 * @param {Snapshot | undefined} before
 * @param {Snapshot} after
 */
async function pause(before, after) {
  const news = (before?.game && after.game?.log.slice(before.game.log.length)) ?? [];
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (after.opponent?.level && news.some((shot) => !shot.yours) && !isStill) {
    await new Promise((resolve) => setTimeout(resolve, PACE_MS));
  }
}

/**
 * @param {PresetShown} preset
 * @param {Snapshot} state
 */
function titleOf({ kind }, { you, opponent, device }) {
  const players = device ? `between ${you.name} and ${opponent?.name}` : `against ${opponent?.level ?? opponent?.name ?? "a friend"}`;
  return `${presetTitle(kind)} ${players}`;
}
