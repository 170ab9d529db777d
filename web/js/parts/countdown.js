// The time left for placing, or for the turn in play.

import { roughly } from "../figures.js";
import { announce, isOffline } from "../frame.js";
import { msLeft } from "../room-state.js";
import { redraw } from "../store.js";
import { msg, say, t } from "../text.js";
import { after } from "../timers.js";
import { classes, h } from "../view.js";

const URGENT_SECONDS = 10;
const TICK_MS = 200;

/**
 * @typedef {object} Timing
 * @property {import("../wire.js").DeadlineShown | null} deadline
 * @property {number} heardAt
 * @property {number | null} [limit] The seconds on a clock that has yet to start.
 * @property {boolean} [isYours]
 */

/**
 * Gives its view.
 * @param {() => Timing | null} latest
 * @param {AbortSignal} signal
 */
export function countdown(latest, signal) {
  /** With no connection it is not known: the server's clocks stand still if the fault is its own. */
  function secondsLeft() {
    const { deadline = null, heardAt = 0 } = latest() ?? {};
    const ms = msLeft(deadline);
    return ms === null || isOffline() ? null : Math.max(0, Math.ceil((heardAt + ms - Date.now()) / 1000));
  }

  /** @param {number | null} before */
  function tick(before) {
    const seconds = secondsLeft();
    if (seconds !== before) redraw();
    if (seconds !== before && seconds === URGENT_SECONDS && latest()?.isYours) announce(msg("page-seconds-left", { count: seconds }));
    after(TICK_MS, () => tick(seconds), signal);
  }
  tick(null);

  return () => {
    const [left, { deadline = null, limit } = {}] = [secondsLeft(), latest() ?? undefined];
    if (!limit && msLeft(deadline) === null) return null;
    // Only the server can say that time is up.
    const seconds = !isOffline() && (left ?? limit);
    const look = classes("clock", !left ? "still" : left <= URGENT_SECONDS && "urgent");
    return h("span", { class: look, role: "timer", "aria-label": t("page-time-left") }, seconds ? onTheClock(seconds) : t("page-time-unknown"));
  };
}

/** @type {(seconds: number) => string} */
const onTheClock = (seconds) => (seconds < 2 * 3600 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : say(roughly(seconds)));
