/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A referee's reasons are clauses, in lower case and with no full stop.
 * @param {string} clause
 */
export function sentence(clause) {
  return capitalised(clause) + (/[.?!]$/.test(clause) ? "" : ".");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

const SECONDS = Object.entries({ day: 86_400, hour: 3600, minute: 60 });

/** @type {(seconds: number, unit?: [string, number]) => string} */
const inUnit = (seconds, [name, length] = ["second", 1]) => counted(Math.round(seconds / length), name);

/** `90 seconds` or `1 day`. @type {(seconds: number) => string} */
export const exactly = (seconds) => inUnit(seconds, SECONDS.find(([, length]) => seconds % length === 0));

/** In the longest unit of which there are two. @type {(seconds: number) => string} */
export const roughly = (seconds) => inUnit(seconds, SECONDS.find(([, length]) => seconds >= 2 * length));

/** The date where this device is, as `2026-12-25`. */
export function today(moment = new Date()) {
  return moment.toLocaleDateString("sv");
}

/** @param {number} seconds Since 1970. */
export function dateAndTime(seconds) {
  return new Date(1000 * seconds).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** @type {(kind: string, moment?: Date) => string} */
export const recordName = (kind, moment) => `battleship-${kind}-${today(moment)}.json`;

/** `Sea Battle 8×8` for `sea-battle-8`. @param {string} preset */
export function presetTitle(preset) {
  if (preset === "house") return "House rules";
  return preset.split("-").map((word) => (/^\d+$/.test(word) ? `${word}×${word}` : capitalised(word))).join(" ");
}
