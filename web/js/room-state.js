// What a room's updates add up to. Each says how things stand, and has the events since the one before.

/** @import { Event } from "./wire.js" */

/** @typedef {Extract<Event, {type: "shot"}>} Shot */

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
  for (const event of update.events) {
    if (event.type === "opened" || event.type === "rematch-begun") [log, said, ending] = [[], [], undefined];
    if (event.type === "ended") ending = event;
    if (event.type === "shot") log = [...log, event];
    if (event.type === "said") said = [...said.filter(({ yours }) => yours !== event.yours), event].sort((a, b) => Number(b.yours) - Number(a.yours));
  }
  return { ...update, log, said, ending, heardAt: Date.now(), news: update.events.some(({ type }) => type === "opened") ? [] : update.events };
}

/** @type {(events: Event[]) => Shot[]} */
export const shotsIn = (events) => events.filter((event) => event.type === "shot");

/** On the clock that is running, if one is. @param {import("./wire.js").DeadlineShown | null} deadline */
export function msLeft(deadline) {
  if (!deadline || "claimInMinutes" in deadline) return null;
  return "lossInMs" in deadline ? deadline.lossInMs : deadline.callOffInMs;
}
