// Moves between screens with no page load: by a link, by Back and Forward, or by `go`.

import { icon } from "./art/icons.js";
import { notationOf } from "./coords.js";
import { leaveScreen, reasonFor, showScreen } from "./frame.js";
import { addressOf, isOwnAddress } from "./host.js";
import { askToPersist, keepGame, keptGame } from "./memory.js";
import { button, heading } from "./parts/controls.js";
import { msg, say, sentence, t } from "./text.js";
import { h } from "./view.js";

/** @import { Page, Screen } from "./frame.js" */
/** @import { Child } from "./view.js" */
/** @import { Message, Ticket, Value } from "./wire.js" */

/** @type {(signal: AbortSignal) => Promise<Screen>} */
let openScreen;

/** @type {{address: string, leave: () => void} | null} */
let step = null;

/** @param {typeof openScreen} open Gives the screen for the page's address. The signal says when that has been left. */
export function startRouter(open) {
  openScreen = open;
  addEventListener("popstate", () => {
    const left = step;
    step = null;
    if (left?.address === location.href) left.leave();
    else void enter(true);
  });
  addEventListener("click", followLink);
  return enter(true);
}

/** @param {boolean} isBlanked */
async function enter(isBlanked) {
  const signal = leaveScreen(isBlanked);
  const screen = await openScreen(signal).catch((error) => () => failure(msg("page-cannot-open"), error));
  if (signal.aborted) return;
  showScreen(() => {
    try {
      return screen();
    } catch (error) {
      reportError(error);
      return failure(msg("page-cannot-open"), error);
    }
  });
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  const isPlain = !(event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
  if (!link || !isPlain || !isOwnAddress(link.href)) return;
  event.preventDefault();
  history[link.href === location.href ? "replaceState" : "pushState"](null, "", link.href);
  void enter(true);
}

/**
 * After an `await`, call `signal.throwIfAborted()` first: the player may have gone elsewhere.
 * @param {string} address
 * @param {{replace?: boolean, state?: object}} [how]
 */
export function go(address, { replace, state } = {}) {
  history[replace ? "replaceState" : "pushState"](state ?? null, "", address);
  void enter(false);
}

/**
 * For a part of a screen that takes the whole window: Back then leaves only that.
 * @param {() => void} leave
 * @param {AbortSignal} signal
 */
export function stepIn(leave, signal) {
  history.pushState(history.state, "");
  step = { address: location.href, leave };
  signal.addEventListener("abort", () => (step = null));
}

/**
 * Keeps a seat, and goes to its game unless the screen that asked for it has been left.
 * @param {Ticket} seat
 * @param {AbortSignal} signal
 */
export function openGame({ id, token }, signal) {
  // A seat that was lost is back, and the list may be seen before the game is.
  keepGame(id, { token, ...(keptGame(id)?.isGone && { finished: false, isGone: undefined, lostBecause: undefined }) });
  askToPersist();
  const address = addressOf(`g/${id}`);
  // In the tab's history the seat outlasts a reload even if storage is blocked.
  if (!signal.aborted) go(address, { replace: location.pathname + location.search === address, state: { token } });
}

/**
 * A page with nothing to do but leave.
 * @param {Message} title
 * @param {Value} reason
 * @param {{retry?: boolean, ways?: Child}} [more] Whether trying again could help, and other places to go.
 * @returns {Page}
 */
export function deadEnd(title, reason, { retry, ways } = {}) {
  const again = retry && button(t("page-try-again"), () => enter(true), { class: "primary" });
  return lone(title, reason, again, h("a", { class: retry ? "button" : "button primary", href: addressOf("") }, t("page-start-new-game")), ways);
}

/**
 * @param {Message} title
 * @param {any} error
 * @param {boolean} [retry] By default, only if the referee did not refuse.
 */
export const failure = (title, error, retry = !error?.kind) => (error?.kind === "other-version" ? outdated() : deadEnd(title, reasonFor(error), { retry }));

/** For a page that was left open while the server was changed for another version. */
export const outdated = () => lone(msg("page-outdated"), msg("page-outdated-advice"), button(t("page-reload"), () => location.reload(), { class: "primary" }));

/** @type {(title: Message, reason: Value, ...ways: Child[]) => Page} */
function lone(title, reason, ...ways) {
  const body = h("section", { class: "card lone" }, icon("ship"), heading(say(title)), h("p", {}, sentence(reason, notationOf())), ways);
  return { key: title.id, place: "play", title: say(title), body };
}
