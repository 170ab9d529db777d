// What the history adds up to, and whether expert may learn from it.

import { ask } from "../api.js";
import { icon } from "../art/icons.js";
import { score, unscored } from "../coach.js";
import { reasonFor } from "../frame.js";
import { pastGames } from "../history.js";
import { addressOf } from "../host.js";
import { prefer, preferences } from "../memory.js";
import { migrateDailies } from "../old-dailies.js";
import { board } from "../parts/board.js";
import { toggle } from "../parts/controls.js";
import { figures, noGamesYet, pageHead } from "../parts/page.js";
import { redraw, store } from "../store.js";
import { msg, say, sentences, t } from "../text.js";
import { classes, h } from "../view.js";
import { ratingCard } from "./rating.js";

/** @import { PastGame } from "../history.js" */
/** @import { Child } from "../view.js" */
/** @import { Catalog, GameSummary, Message, Section, Value } from "../wire.js" */

const REVIEWS_AT_A_TIME = 20;
/** The titles of the columns that reviews fill in. */
const FROM_REVIEWS = ["stats-column-accuracy", "stats-column-rating"];

/**
 * @param {Catalog} _
 * @param {AbortSignal} signal
 * @returns {Promise<import("../frame.js").Screen>}
 */
export async function openStats(_, signal) {
  await migrateDailies();
  const past = await pastGames();
  const waiting = unscored(past).slice(0, REVIEWS_AT_A_TIME);
  const [state, set] = store({
    stats: await addedUp(past),
    /** How many of those that wait are still to be reviewed. */
    toGo: waiting.length,
    fault: /** @type {Message | null} */ (null),
  });

  async function review() {
    for (const [done, game] of waiting.entries()) {
      set({ toGo: waiting.length - done });
      await score(game, signal);
    }
    set({ stats: await addedUp(await pastGames()), toGo: 0 });
  }
  if (waiting.length > 0) review().catch((error) => signal.aborted || set({ toGo: 0, fault: reasonFor(error) }));

  /** @param {boolean} learning */
  const setLearning = (learning) => {
    prefer({ learning });
    redraw();
  };

  function advice() {
    const { toGo, fault, stats } = state;
    const [cure, topic] = stats.advice ?? [];
    const news =
      toGo > 0
        ? h("label", { class: "controls" }, t("stats-reviewing", { count: toGo }), h("progress", { max: waiting.length + 1, value: waiting.length + 1 - toGo }))
        : [h("p", {}, say(cure ?? msg("stats-no-habit"))), topic && h("a", { class: "button", href: addressOf("learn", { drill: topic }) }, t("review-practise")), stats.leftOut > 0 && h("p", { class: "note" }, sentences([msg("stats-not-reviewed", { count: stats.leftOut }), fault]))];
    return h("section", { class: "card controls habit" }, h("h2", {}, icon("bulb"), t("stats-advice")), h("div", { class: "controls", role: "status" }, news));
  }

  return () => {
    const { sections, hiding, games, total } = state.stats;
    const count = games.length;
    const sum = (/** @type {(game: GameSummary) => number | boolean} */ part) => ({ figure: String(games.reduce((all, game) => all + Number(part(game)), 0)) });
    const totals = figures([
      [msg("stats-won"), sum(({ result }) => result === "won")],
      [msg("stats-lost"), sum(({ result }) => result === "lost")],
      [msg("stats-shots"), sum(({ shots }) => shots)],
      [msg("stats-hits"), sum(({ hits }) => hits)],
    ]);
    const maps = hiding.map((it) => h("section", { class: "card controls own" }, h("h2", {}, say(it.heading)), board(it.preset, say(it.heading), { chances: it.shares })));
    const tables = sections.map((section) => table(section, state.toGo > 0));
    const parts = [
      h("div", { class: "controls" }, totals, h("p", { class: "note" }, count < total ? t("stats-latest-only", { count, total }) : t("stats-finished", { count }))),
      h("div", { class: "topics" }, ratingCard(state.stats.rating, state.toGo > 0 && t("rating-working")), advice()),
      tables.slice(0, 1),
      maps.length > 0 && h("div", { class: "topics" }, maps),
      tables.slice(1),
    ];
    const choice = h("div", { class: "card" }, toggle(t("stats-learning"), preferences().learning !== false, setLearning));
    return { place: "history", title: t("stats-title"), body: h("div", { class: "page stats" }, pageHead(t("stats-title"), "history"), total > 0 ? parts : noGamesYet(), choice) };
  };
}

/** Also gives the `games` that it covers: a server takes as many of the latest as pack into one request. @param {PastGame[]} past */
async function addedUp(past) {
  const summaries = past.flatMap(({ shown }) => (shown?.summary.result ? [shown.summary] : []));
  // The shots are most of a summary, and only learning needs them.
  const all = summaries.map((it) => ({ ...it, hidden: it.hidden && { ...it.hidden, hunt: [], incoming: [] } }));
  for (let games = all; ; games = games.slice(0, 0.8 * games.length)) {
    try {
      return { ...(await ask("stats", { games, offsetMinutes: -new Date().getTimezoneOffset() })), games, total: all.length, leftOut: unscored(past).length };
    } catch (error) {
      if (games.length === 0 || /** @type {any} */ (error).kind !== "too-large") throw error;
    }
  }
}

/**
 * @param {Section} section
 * @param {boolean} isWorking Whether games are still being reviewed.
 */
function table({ heading, rows: [titles = [], ...rows], words, notes }, isWorking) {
  const pending = h("span", { class: "working", role: "img", "aria-label": t("stats-pending") }, "…");
  /** @type {(tag: "th" | "td", value: Value, column: number) => Child} */
  function cell(tag, value, column) {
    const title = /** @type {Message} */ (titles[column]);
    const isFromReviews = tag === "td" && FROM_REVIEWS.includes(title.id);
    const look = classes(column >= words && "number", value === "-" && !isFromReviews && "blank");
    return h(tag, { class: look, "data-title": say(title) }, isFromReviews && isWorking ? pending : say(value));
  }
  /** @type {(tag: "th" | "td", values: Value[]) => Child} */
  const row = (tag, values) => h("tr", {}, values.map((value, column) => cell(tag, value, column)));
  const grid = h("table", {}, h("thead", {}, row("th", titles)), h("tbody", {}, rows.map((values) => row("td", values))));
  // The advice above says which games have had no review.
  const remarks = notes.filter(({ id }) => id !== "stats-note-unreviewed").map((note) => h("p", { class: "note" }, say(note)));
  return h("section", { class: "controls" }, h("h2", {}, say(heading)), h("div", { class: "card scroller", tabindex: 0, role: "group", "aria-label": say(heading) }, grid), remarks);
}
