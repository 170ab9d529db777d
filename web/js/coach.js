// What the coach knows of the player: the scores of their games, and what they have done in practice.

import { ask } from "./api.js";
import { keepScores, pastGames, patiently } from "./history.js";
import { practised } from "./memory.js";

/** @import { PastGame } from "./history.js" */

/** No earlier game has a say in the rating or the advice. */
const LATEST = 20;
/** A mistake waits for as long as its game is among so many. */
const REMEMBERED = 200;

/** @type {(past: PastGame[]) => PastGame[]} */
export const unscored = (past) => past.filter(({ shown }) => shown?.earnsScores && !shown.summary.scores);

/** Those that the rating waits for. @type {(past: PastGame[]) => PastGame[]} */
export const latestUnscored = (past) => unscored(past.filter(({ shown }) => shown?.earnsScores).slice(0, LATEST));

/** @type {(game: PastGame, signal: AbortSignal) => Promise<unknown>} */
export const score = async ({ id, record }, signal) => keepScores(id, (await patiently(() => ask("record-scores", { record }, { signal }))).scores);

/** The rating and what to practise, by the scores that there are. @param {PastGame[]} past */
export function planFor(past) {
  const games = past.flatMap(({ shown }) => (shown?.summary.result ? [{ ...shown.summary, hidden: null }] : []));
  return patiently(() => ask("plan", { games: games.slice(0, REMEMBERED), done: practised() }));
}

/** The same, once the latest have them. @param {AbortSignal} signal */
export async function freshPlan(signal) {
  for (const game of latestUnscored(await pastGames())) await score(game, signal);
  return planFor(await pastGames());
}
