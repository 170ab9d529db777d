// What players' and onlookers' screens both do about their connection.

import { noteSeatLost, regainSeat } from "../access.js";
import { connect } from "../connection.js";
import { isOffline, notify, showOffline } from "../frame.js";
import { lastView, viewKeeper } from "../last-view.js";
import { isLocal } from "../local-game.js";
import { deadEnd, failure, outdated } from "../router.js";
import { redraw, store } from "../store.js";
import { msg } from "../text.js";

/** @import { Page } from "../frame.js" */
/** @import { Child } from "../view.js" */
/** @import { Action, Message, Ticket } from "../wire.js" */

/**
 * Gives `take` each update in turn, until the screen is left.
 * @param {Ticket} seat An onlooker's has no token.
 * @param {AbortSignal} signal
 * @param {(update: any) => Promise<void>} take
 */
export function followRoom(seat, signal, take) {
  const [state, set] = store({ end: /** @type {(() => Page) | null} */ (null), isBlank: false });
  const keepView = isLocal(seat.id) ? null : viewKeeper(seat.id);
  let hasBegun = false;
  let queue = Promise.resolve();
  /** @param {() => unknown} step */
  const inTurn = (step) => {
    queue = queue.then(async () => void (signal.aborted || (await step()))).catch(stop);
  };
  /** @param {unknown} error */
  const stop = (error) => set({ end: () => failure(msg("page-game-stopped"), error, true) });

  /** @param {unknown} update */
  function show(update) {
    hasBegun = true;
    if (state.isBlank) set({ isBlank: false });
    return take(update);
  }

  async function showLastView() {
    if (hasBegun || state.isBlank) return;
    const view = seat.token ? await lastView(seat.id) : null;
    if (view) await show(view);
    else set({ isBlank: true });
  }

  /** @type {import("../connection.js").Listener} */
  const listener = {
    onState(update) {
      keepView?.(update);
      inTurn(() => show(update));
    },
    onWatch: (update) => inTurn(() => show(update)),
    onRefusal: ({ reason }) => notify(reason),
    onLine(trouble) {
      showOffline(trouble);
      if (trouble) inTurn(showLastView);
    },
    onFailure: (refusal) => inTurn(() => stop(refusal)),
    onOtherVersion: () => inTurn(() => set({ end: outdated })),
    onLockedOut: ({ kind, reason }) =>
      inTurn(async () => {
        // It may be this browser that locked the others out.
        if (kind === "forbidden" && (await regainSeat(seat))) {
          if (!signal.aborted) connection = connect(seat, listener, signal);
        } else {
          noteSeatLost(seat.id, kind);
          set({ end: () => deadEnd(msg("page-game-closed"), reason) });
        }
      }),
  };
  signal.throwIfAborted();
  let connection = connect(seat, listener, signal);

  return {
    /** What to show in place of the game, if it cannot go on. */
    end: () => state.end?.() ?? (state.isBlank && isOffline() ? deadEnd(msg("page-no-connection"), msg("page-no-connection-advice")) : undefined),
    pending: () => connection.pending,
    /** @type {(round: number, action: Action) => void} */
    send(round, action) {
      connection.send(round, action);
      redraw();
    },
  };
}

/** @type {(why: Message, ways?: Child) => Page} */
export const calledOff = (why, ways) => deadEnd(msg("page-called-off"), why, { ways });
