// Makes sentences of messages, as crates/text does for the terminal, from the same catalogue.

/** @import { Message, Notation, Value } from "./wire.js" */

/**
 * @typedef {(string | {id: string} | {variable: string, variants?: [key: string, Pattern][]})[]} Pattern The default variant's key is `*`.
 * @typedef {{columns: string[], rows: string[], cell: string}} Labels
 * @typedef {{language: string, messages: Record<string, Pattern>, notations: Record<Notation, Labels>}} Catalogue
 */

/** @type {Catalogue} */
let catalogue;
/** @type {Intl.PluralRules} */
let plurals;

/** Nothing can be said before this, so no module words anything as it is loaded. @param {Catalogue} loaded */
export function useCatalogue(loaded) {
  catalogue = loaded;
  plurals = new Intl.PluralRules(loaded.language);
}

/**
 * A message, to be said later or inside another. A test checks each use against the catalogue, so
 * write the key and the variables' names in place.
 * @type {(id: string, args?: Record<string, Value>) => Message}
 */
export const msg = (id, args) => (args ? { id, args } : { id });

/** The words of a message, now. @type {(id: string, args?: Record<string, Value>, notation?: Notation) => string} */
export const t = (id, args, notation) => say(msg(id, args), notation);

/** @type {(name: string | undefined) => name is Notation} */
export const isNotation = (name) => name !== undefined && Object.hasOwn(catalogue.notations, name);

/** @param {Notation} [notation] */
export function labelsOf(notation) {
  if (!notation) throw new Error("A cell needs a notation.");
  return catalogue.notations[notation];
}

/**
 * @param {Value} value
 * @param {Notation} [notation] Needed where a cell may be named.
 * @returns {string}
 */
export function say(value, notation) {
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return value.map((item) => say(item, notation)).join(t("list-separator"));
  if ("id" in value) return filled(catalogue.messages[value.id] ?? [value.id], value.args ?? {}, notation);
  if ("figure" in value) return value.figure.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
  const { columns, rows, cell } = labelsOf(notation);
  if ("column" in value) return columns[value.column] ?? "";
  if ("row" in value) return rows[value.row] ?? "";
  return cell.replace("{column}", columns[value.cell[0]] ?? "").replace("{row}", rows[value.cell[1]] ?? "");
}

/**
 * The same, with a capital and a closing mark, for a clause that stands alone.
 * @param {Value} value
 * @param {Notation} [notation]
 */
export function sentence(value, notation) {
  const text = say(value, notation);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

/** Whole sentences in a row, less those that are left out. @type {(values: (Value | false | null | undefined)[], notation?: Notation) => string} */
export const sentences = (values, notation) => values.flatMap((value) => (value ? sentence(value, notation) : [])).join(" ");

/** @type {(pattern: Pattern, args: Record<string, Value>, notation?: Notation) => string} */
function filled(pattern, args, notation) {
  const parts = pattern.map((part) => {
    if (typeof part === "string") return part;
    if ("id" in part) return say({ id: part.id, args }, notation);
    const value = args[part.variable] ?? "";
    if (!part.variants) return say(value, notation);
    const keys = typeof value === "number" ? [String(value), plurals.select(value)] : [value];
    const chosen = part.variants.find(([key]) => keys.includes(key)) ?? part.variants.find(([key]) => key === "*");
    return filled(chosen?.[1] ?? [], args, notation);
  });
  return parts.join("");
}
