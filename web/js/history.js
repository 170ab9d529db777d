// The records that this browser keeps. What is stored beside each is a cache, made again for each version of the messages.

import { ask } from "./api.js";
import { Store } from "./database.js";
import { VERSION } from "./version.js";

/** @import { RecordShown } from "./wire.js" */

/**
 * @typedef {object} PastGame
 * @property {string} id Its key in the database.
 * @property {string} record
 * @property {number} version
 * @property {RecordShown | null} shown Nothing if the record cannot be read.
 */

/** @typedef {PastGame & {shown: RecordShown}} ReadGame */

const RETRY_MS = 500;
/** The game lists of a terminal are as long. */
const MOST_LESSONS = 100;

/** @type {Store<PastGame>} */
const games = new Store("history");

/**
 * Many requests in a row may be more than a server takes at once.
 * @template Answer
 * @param {() => Promise<Answer>} request
 * @returns {Promise<Answer>}
 */
export function patiently(request) {
  return request().catch(async (error) => {
    if (error.kind !== "too-many") throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return patiently(request);
  });
}

/** Whether a request failed because of what it held, and so would fail again. @type {(error: any) => boolean} */
export const isUnreadable = (error) => ["impossible", "not-allowed", "malformed", "too-large"].includes(error.kind);

/** @type {(record: string) => Promise<ReadGame>} */
export async function readRecord(record) {
  const shown = await patiently(() => ask("record-summary", { record }));
  return { id: shown.summary.id, record, version: VERSION, shown };
}

/** Latest first. */
export async function pastGames() {
  const all = [];
  for (const game of await games.all(({ id }) => id)) all.push(game.version === VERSION ? game : await renewed(game));
  return all.sort((a, b) => (b.shown?.summary.started ?? 0) - (a.shown?.summary.started ?? 0));
}

/** @type {(game: PastGame) => Promise<PastGame>} */
async function renewed({ id, record, version }) {
  try {
    const fresh = { ...(await readRecord(record)), id };
    await games.amend(id, (kept) => (kept?.record === record ? fresh : undefined));
    return fresh;
  } catch (error) {
    if (!isUnreadable(error)) throw error;
    return { id, record, version, shown: null };
  }
}

/**
 * Those of `kept` that `game` takes the place of, or `null` if one of them has all of it.
 * @template {PastGame} Kept
 * @param {ReadGame} game
 * @param {Kept[]} kept
 */
export async function outdatedBy({ record, shown }, kept) {
  const outdated = [];
  for (const other of kept.filter((it) => it.shown?.origin === shown.origin)) {
    const comparison = other.record === record ? "known" : await patiently(() => ask("record-comparison", { new: record, kept: other.record }));
    if (comparison === "known") return null;
    if (comparison === "later") outdated.push(other);
  }
  return outdated;
}

/** @type {(game: ReadGame) => Promise<unknown>} */
export const storePastGame = (game) => games.amend(game.id, () => game);

/** @type {(id: string) => Promise<void>} */
export const deletePastGame = (id) => games.delete(id);

/**
 * Reviews a finished game. If it is among the `past` ones, its scores are kept for the stats.
 * @param {string} record
 * @param {PastGame[]} past
 * @param {AbortSignal} signal
 */
export async function reviewRecord(record, past, signal) {
  const streakDays = past.flatMap(({ shown }) => shown?.summary.streakDay ?? []);
  const answer = await ask("record-review", { record, streakDays }, { signal });
  const id = past.find((game) => game.record === record)?.id;
  if (id) await keepScores(id, answer.scores);
  return answer;
}

/** @type {(id: string, scores: object | null) => Promise<unknown>} */
export const keepScores = (id, scores) => games.amend(id, (kept) => (kept?.shown ? { ...kept, shown: { ...kept.shown, summary: { ...kept.shown.summary, scores } } } : undefined));

/** The latest fleets that the player hid from a bot, for `expert` to study. @param {string} kind A preset's name, or `house`. */
export async function hiddenFleets(kind) {
  return (await pastGames()).flatMap(({ shown }) => (shown?.summary.kind === kind && shown.summary.hidden) || []).slice(0, MOST_LESSONS);
}
