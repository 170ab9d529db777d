// The daily games that this browser has, in its history and in rooms.

import { ask } from "./api.js";
import { today } from "./files.js";
import { pastGames, patiently, readRecord } from "./history.js";
import { addressOf } from "./host.js";
import { keepGame, keptGame, keptGames } from "./memory.js";
import { Refusal } from "./refusal.js";
import { go } from "./router.js";
import { resumePastGame } from "./transfer.js";

/** @import { ReadGame } from "./history.js" */
/** @import { CalendarShown, DayResult, Ticket } from "./wire.js" */

/**
 * @typedef {object} DailyGame
 * @property {string} day
 * @property {DayResult} result
 * @property {number} shots
 * @property {ReadGame} [game] A room whose referee cannot be reached has none.
 * @property {Ticket} [seat] Of one that is in a room, and not in the history.
 */

/** @typedef {Omit<CalendarShown, "days"> & {today: string, days: Map<string, DailyGame>}} Calendar */

/** @type {(game: DailyGame | undefined) => boolean} */
export const isOver = (game) => Boolean(game?.game?.shown.summary.result);

/**
 * The streak as it stands on `day`, and the game that stands for each day that was played.
 * @param {string} day
 * @returns {Promise<Calendar>}
 */
export async function calendarOn(day) {
  // The rooms come first, so a game that moves to the history meanwhile is not missed.
  const inRooms = await dailiesInRooms();
  const games = [...(await pastGames()).flatMap(({ shown, ...kept }) => (shown ? asDaily({ ...kept, shown }) : [])), ...inRooms];
  // A newcomer need not wait for the referee to load.
  if (games.length === 0) return { today: day, streak: 0, best: 0, dayToWin: day, days: new Map() };
  const shown = await patiently(() => ask("daily-calendar", { today: day, games: games.map((game) => [game.day, game.result]) }));
  const [standing, days] = [new Map(shown.days), new Map()];
  for (const game of games) {
    if (game.result === standing.get(game.day) && game.shots > (days.get(game.day)?.shots ?? -1)) days.set(game.day, game);
  }
  return { ...shown, today: day, days };
}

/** @type {(game: ReadGame, seat?: Ticket) => DailyGame[]} */
function asDaily(game, seat) {
  const { day, dayResult: result, summary } = game.shown;
  return day && result && (summary.shots > 0 || summary.result) ? [{ day, result, shots: summary.shots, game, seat }] : [];
}

const openRooms = () => keptGames().flatMap(({ day, finished, isGone, ...kept }) => (day && !finished && !isGone ? [{ ...kept, day, seat: { id: kept.id, token: kept.token ?? "" } }] : []));

async function dailiesInRooms() {
  /** @type {DailyGame[]} */
  const games = [];
  for (const { seat, day, isLate, glance } of openRooms().filter(({ isUntouched }) => !isUntouched)) {
    try {
      const record = await patiently(() => ask("portable-record", null, { seat }));
      if (record) games.push(...asDaily(await readRecord(record), seat));
    } catch (error) {
      // The day has had its try, unless the referee says that the game is gone.
      if (!(error instanceof Refusal && error.kind)) games.push({ day, result: isLate ? "begun-late" : "begun", shots: glance?.shots ?? 0, seat });
    }
  }
  return games;
}

/**
 * The seat at the game of `day`, which is begun now if there is none.
 * @param {string} day
 * @param {DailyGame} [unfinished]
 * @returns {Promise<Ticket>}
 */
export async function seatOn(day, unfinished) {
  if (unfinished?.seat) return unfinished.seat;
  if (unfinished?.game) return resumePastGame(unfinished.game);
  const [now, started] = [today(), Math.floor(Date.now() / 1000)];
  const isLate = day !== now;
  // A game that was only looked at on its day does not count as begun then.
  const lookedAt = () => openRooms().find((room) => room.day === day && room.isUntouched && room.isLate === isLate)?.seat;
  const seat = lookedAt() ?? (await ask("daily-game", { day, today: now, started }));
  // Another tab may have begun it meanwhile.
  const first = lookedAt() ?? seat;
  keepGame(first.id, { token: first.token, day, isLate, isUntouched: keptGame(first.id)?.isUntouched ?? true });
  return first;
}

/**
 * A phone keeps a tab for days. One that comes back to yesterday's game, with no shot fired, goes on to today's.
 * @param {string} id Of the room that is open.
 * @param {AbortSignal} signal
 */
export function giveWayAfterMidnight(id, signal) {
  const check = () => {
    const { day = today(), isLate, isUntouched } = keptGame(id) ?? {};
    if (isUntouched && isLate === false && day < today()) go(addressOf("daily"), { replace: true });
  };
  document.addEventListener("visibilitychange", check, { signal });
  check();
}
