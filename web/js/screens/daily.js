// The Daily place: today's game, the streak, the time until the next game, and a calendar of the days before.

import { icon } from "../art/icons.js";
import { scene } from "../art/scene.js";
import { calendarOn, isOver, seatOn } from "../daily-games.js";
import { addDays, dayNamer, dayOfMonth, monthOf, secondsToMidnight } from "../days.js";
import { today } from "../files.js";
import { closeDialog, oneAtATime, openDialog } from "../frame.js";
import { pastGames } from "../history.js";
import { addressOf, detail } from "../host.js";
import { migrateDailies } from "../old-dailies.js";
import { monthView } from "../parts/calendar.js";
import { button, heading } from "../parts/controls.js";
import { getPreset } from "../presets.js";
import { go, openGame } from "../router.js";
import { redraw, store } from "../store.js";
import { msg, say, sentences, t } from "../text.js";
import { after } from "../timers.js";
import { h } from "../view.js";
import { sharing } from "./daily-result.js";
import { openHowToPlay } from "./how-to-play.js";
import { openLinkedGame } from "./past-game.js";
import { settingsButton } from "./settings.js";

/** @import { Icon } from "../art/icons.js" */
/** @import { Calendar, DailyGame } from "../daily-games.js" */
/** @import { Child } from "../view.js" */
/** @import { Catalog, Message } from "../wire.js" */

/** One shot in another tab stores several things. */
const SETTLE_MS = 200;

/** How a day that was played is marked. @type {Record<string, Icon>} */
const MARKS = { won: "flame", "won-late": "check", begun: "pause", "given-up": "flag" };

const [fullName, shortName, shortMonth] = [dayNamer({ dateStyle: "full" }), dayNamer({ weekday: "long", day: "numeric", month: "long" }), dayNamer({ month: "short" })];

/** Whoever comes back from a day finds its month again, until the date changes. */
let lastOpened = { day: "", on: "" };

/**
 * @param {Catalog} catalog
 * @param {AbortSignal} signal
 * @returns {Promise<import("../frame.js").Screen>}
 */
export async function openDaily(catalog, signal) {
  await migrateDailies();
  if (detail("game")) return openLinkedGame(catalog, await pastGames(), signal, "daily");

  const [preset, first] = [await getPreset(catalog, "classic"), await calendarOn(today())];
  const [state, set] = store({
    calendar: first,
    /** The day of the calendar that was last chosen. */
    cursor: lastOpened.on === first.today ? lastOpened.day : first.today,
    /** Of today's game, once it is over. */
    shared: shareOf(first),
  });
  let refreshes = 0;

  /** @param {Calendar} calendar */
  function shareOf({ today: day, days }) {
    const record = isOver(days.get(day)) && days.get(day)?.game?.record;
    if (!record) return null;
    const shared = sharing(day, signal);
    // If this fails, the button tries again and says why.
    shared.review(record, signal).catch(() => {});
    return shared;
  }

  /** Another tab may have played, or another day begun. */
  async function refresh() {
    const [turn, calendar] = [(refreshes += 1), await calendarOn(today())];
    if (turn !== refreshes) return calendar;
    const isSameDay = calendar.today === state.calendar.today;
    set({ calendar, cursor: isSameDay ? state.cursor : calendar.today, shared: (isSameDay && state.shared) || shareOf(calendar) });
    return calendar;
  }

  // If it fails, the screen stays as it is, and Play tries again and says why.
  const refreshInSight = () => document.hidden || refresh().catch(() => {});
  document.addEventListener("visibilitychange", refreshInSight, { signal });
  addEventListener("online", refreshInSight, { signal });
  let cancelRefresh = () => {};
  const onStorage = () => {
    cancelRefresh();
    cancelRefresh = after(SETTLE_MS, refreshInSight, signal);
  };
  addEventListener("storage", onStorage, { signal });
  let lastTicked = first.today;
  (function tick() {
    if (lastTicked !== today()) refreshInSight();
    lastTicked = today();
    redraw();
    after(1000 - (Date.now() % 1000), tick, signal);
  })();

  /** With no day, it is today's as the button is pressed. */
  const play = oneAtATime(async (/** @type {string} */ day = today()) => {
    const game = (await refresh()).days.get(day);
    lastOpened = { day, on: today() };
    if (isOver(game)) closeDialog();
    else openGame(await seatOn(day, game), signal);
  });

  /** @type {(day: string | undefined, game: DailyGame | undefined) => Child} */
  const playButton = (day, game) => button(game ? t("daily-go-on") : t("page-play"), () => play(day), { class: "primary large", "aria-busy": play.isBusy || undefined });

  /** @param {string} day */
  function pick(day) {
    lastOpened = { day, on: state.calendar.today };
    const game = state.calendar.days.get(day);
    if (game && isOver(game)) go(linkTo(game));
    else openDialog(() => ({ title: shortName(day), body: [h("p", {}, sentences(beforePlaying(day, state.calendar))), playButton(day, game)] }));
  }

  function todayView() {
    const { calendar, shared } = state;
    const day = calendar.dayToWin ?? calendar.today;
    const [game, isToday] = [calendar.days.get(day), day === calendar.today];
    const aside = shared && game ? h("a", { class: "button quiet", href: linkTo(game) }, icon("chart"), t("page-review"))
      : isToday ? button([icon("help"), t("page-how-to-play")], () => openHowToPlay(preset, true), { class: "quiet", "aria-haspopup": "dialog" })
      : button([icon("next"), t("daily-play-today")], () => play(), { class: "quiet" });
    const leaf = h("time", { class: "leaf", datetime: calendar.today }, h("small", {}, shortMonth(calendar.today)), " ", h("b", {}, String(dayOfMonth(calendar.today))));
    const mood = !shared ? "calm" : game?.result === "given-up" ? "loss" : "win";
    return h(
      "div",
      { class: "today" },
      scene(mood, leaf, heading(t("page-daily-game")), h("p", {}, say(isToday ? newsOf(game, calendar) : msg("daily-finish-yesterday")))),
      h("div", { class: "launch" }, tallies(calendar), shared?.button() ?? playButton(isToday ? undefined : day, game), aside),
      settingsButton(catalog),
    );
  }

  function calendarView() {
    const { calendar, cursor } = state;
    const count = [...calendar.days.values()].filter((game) => monthOf(game.day) === monthOf(cursor) && isSunk(game)).length;
    const month = monthView({ cursor, today: calendar.today, note: t("daily-month-won", { count }), describe: (day) => describe(day, calendar), onMove: (day) => set({ cursor: day }), onPick: pick });
    const legend = Object.entries(MARKS).map(([result, picture]) => h("li", {}, h("span", { "data-look": result }, icon(picture)), t("daily-mark", { result })));
    return h("section", { class: "month", "aria-label": t("daily-calendar") }, month, h("ul", { class: "month-key" }, legend), h("p", { class: "note" }, t("daily-key-note")));
  }

  return () => ({ place: "daily", title: t("page-daily-game"), body: h("div", { class: "daily" }, todayView(), calendarView()) });
}

/** @type {(game: DailyGame | undefined) => boolean} */
const isSunk = (game) => game?.result === "won" || game?.result === "won-late";

/** A game that ended as its tab closed is still in its room. @type {(game: DailyGame) => string} */
const linkTo = ({ seat, game }) => (seat ? addressOf(`g/${seat.id}`) : addressOf("daily", { game: game?.id ?? "" }));

/** @type {(game: DailyGame | undefined, calendar: Calendar) => Message} */
function newsOf(game, { streak }) {
  if (!game) return msg("daily-invitation", { next: streak + 1 });
  if (!isOver(game)) return msg("daily-so-far", { count: game.shots });
  return isSunk(game) ? msg("daily-won", { count: game.shots }) : msg("daily-given-up");
}

/** @type {(day: string, calendar: Calendar) => (Message | undefined)[]} */
function beforePlaying(day, calendar) {
  const game = calendar.days.get(day);
  if (day === calendar.today) return [newsOf(game, calendar)];
  return [game && newsOf(game, calendar), game?.result === "begun" ? msg("daily-still-counts") : msg("daily-late")];
}

/** @param {Calendar} calendar */
function tallies({ streak, best }) {
  const left = secondsToMidnight();
  const time = [left / 3600, (left / 60) % 60, left % 60].map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
  /** @type {(name: string, value: Child, isLit?: boolean) => Child} */
  const tally = (name, value, isLit) => h("div", { "data-lit": isLit }, h("dt", {}, name), h("dd", {}, value));
  return h(
    "dl",
    { class: "tallies" },
    tally(t("daily-figure-streak"), [icon("flame"), String(streak)], streak > 0),
    tally(t("daily-figure-best"), [icon("trophy"), String(best)], best > 0),
    tally(t("daily-figure-next"), h("span", { role: "timer" }, time)),
  );
}

/**
 * @param {string} day
 * @param {Calendar} calendar
 */
function describe(day, { today: last, days }) {
  const game = days.get(day);
  const look = game ? (isOver(game) ? game.result : "begun") : day > last ? "to-come" : "none";
  const picture = MARKS[look];
  return {
    look,
    label: t("daily-day", { day: fullName(day), result: look, count: game?.shots ?? 0 }),
    mark: picture && [icon(picture), isSunk(game) && String(game?.shots)],
    isJoined: look === "won" && days.get(addDays(day, -1))?.result === "won",
  };
}
