// What a room's updates add up to. Each says how things stand, and has the events since the one before.

/** @import { Event } from "./wire.js" */

/** @typedef {Extract<Event, {type: "strike"}>} Fired */
/** @typedef {Extract<Event, {type: "shot"}> & {fired?: Fired}} Shot With the weapon that it came from, if any. */

/**
 * @typedef {object} Past
 * @property {Shot[]} log
 * @property {number} heardAt When the latest update came, from which its deadline counts.
 * @property {Extract<Event, {type: "said"}>[]} said The latest phrase of each player, the viewer's first.
 * @property {Extract<Event, {type: "ended"}>} [ending]
 * @property {Event[]} news The events of the latest update, unless it only caught up with the past.
 */

/**
 * @template {{events: Event[]}} Update
 * @param {Past | null} before
 * @param {Update} update
 * @returns {Update & Past}
 */
export function withUpdate(before, update) {
  let { log, said, ending } = before ?? { log: [], said: [] };
  const strikes = update.events.filter((event) => event.type === "strike");
  const events = update.events.map((event) => (event.type === "shot" ? { fired: strikes.find(({ turn }) => turn === event.turn), ...event } : event));
  for (const event of events) {
    if (event.type === "opened" || event.type === "rematch-begun") [log, said, ending] = [[], [], undefined];
    if (event.type === "ended") ending = event;
    if (event.type === "shot") log = [...log, event];
    if (event.type === "said") said = [...said.filter(({ yours }) => yours !== event.yours), event].sort((a, b) => Number(b.yours) - Number(a.yours));
  }
  return { ...update, log, said, ending, heardAt: Date.now(), news: update.events.some(({ type }) => type === "opened") ? [] : events };
}

/** @type {(events: Event[]) => Shot[]} */
export const shotsIn = (events) => events.filter((event) => event.type === "shot");

/** @type {(shots: Shot[]) => Shot | undefined} */
export const mostTelling = (shots) => ["sunk", "hit", "miss", "repeat"].map((result) => shots.findLast((shot) => shot.result === result)).find(Boolean);

/** Shots as they are counted and told: those of a weapon are one. @type {(shots: Shot[]) => Shot[]} */
export const asCounted = (shots) =>
  shots.flatMap((shot) => (!shot.fired ? shot : shot === mostTelling(shots.filter(({ turn }) => turn === shot.turn)) ? { ...shot, message: shot.fired.message } : []));

/** On the clock that is running, if one is. @param {import("./wire.js").DeadlineShown | null} deadline */
export function msLeft(deadline) {
  if (!deadline || "claimInMinutes" in deadline) return null;
  return "lossInMs" in deadline ? deadline.lossInMs : deadline.callOffInMs;
}
