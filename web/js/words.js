/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * The server's reasons are clauses, in lower case and with no full stop.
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

/**
 * A chance as a whole percentage, where 0 and 100 are kept for what is certain.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return "<1";
  if (chance < 1 && chance >= 0.995) return ">99";
  return String(Math.round(chance * 100));
}
