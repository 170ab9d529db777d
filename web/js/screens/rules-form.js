// The fields of a rules file. It judges nothing: the referee says what cannot be played.

import { hull } from "../art/hulls.js";
import { icon } from "../art/icons.js";
import { clamp } from "../geometry.js";
import { button, iconButton, input, segments, toggle } from "../parts/controls.js";
import { find, focus } from "../store.js";
import { msg, say, sentence, t } from "../text.js";
import { h } from "../view.js";

/** @import { Child } from "../view.js" */
/** @import { Catalog, Message, RulesDraft, ShipDraft } from "../wire.js" */

/** @typedef {ReturnType<typeof fieldsOf>} Fields */
/** @typedef {ReturnType<typeof rowOf>} Row */

/** A longer ship is drawn as this long, since it would be too thin to see. */
const LONGEST_DRAWN = 10;

let rowsMade = 0;

/** @param {ShipDraft} ship */
const rowOf = (ship) => ({ key: ++rowsMade, first: ship, name: ship.name, size: String(ship.size), count: String(ship.count) });

/** A draft with its numbers as text, which may be half typed. @param {RulesDraft} draft */
export function fieldsOf(draft) {
  return { ...draft, width: String(draft.width), height: String(draft.height), volley: String(draft.volley ?? 1), ships: draft.ships.map(rowOf) };
}

/** An empty field counts as 0, which is refused with its range. @type {(text: string) => number} */
const wholeNumber = (text) => (Number.isSafeInteger(Number(text)) ? Number(text) : 0);

/**
 * @param {Fields} fields
 * @returns {RulesDraft}
 */
export function draftOf(fields) {
  // A ship that is renamed takes a letter of its new name.
  const ships = fields.ships.map(({ first, name, size, count }) => ({ name, size: wholeNumber(size), count: wholeNumber(count), symbol: name === first.name ? first.symbol : undefined }));
  return { ...fields, width: wholeNumber(fields.width), height: wholeNumber(fields.height), volley: fields.salvo ? undefined : wholeNumber(fields.volley), ships };
}

/** A refusal in the form's own words, where the referee's name the keys of a file. @param {Message} reason */
export function inFormWords(reason) {
  const { key = "", least = 0, most = 0 } = reason.args ?? {};
  /** @type {Record<string, Message>} */
  const reworded = {
    "rules-file-out-of-range": msg("page-house-out-of-range", { key, least, most }),
    "rules-file-shared-salvo": msg("page-house-shared-salvo"),
    "rules-file-sinkings-given-away": msg("page-house-must-name", { key }),
    "rules-file-crowded": msg("page-house-crowded"),
    "rules-file-no-ships": msg("page-house-no-ships"),
  };
  return reworded[reason.id] ?? reason;
}

/**
 * A number to type, or to count up and down by tapping. A keyboard does that with its arrows.
 * @param {string} label
 * @param {string} text
 * @param {(text: string) => void} change
 * @param {boolean} [disabled]
 */
function counter(label, text, change, disabled) {
  /** @type {(picture: "minus" | "plus", name: string, by: number) => Child} */
  const step = (picture, name, by) => iconButton(picture, name, () => change(String(Math.max(1, wholeNumber(text) + by))), { tabindex: -1, disabled });
  const number = input(text, change, { type: "number", inputmode: "numeric", min: 1, "aria-label": label, disabled });
  return h("div", { class: "counter" }, h("span", { "aria-hidden": true }, label), h("div", { "data-repeats": true }, step("minus", t("page-house-less"), -1), number, step("plus", t("page-house-more"), 1)));
}

/** @type {(title: string, ...parts: Child[]) => Child} */
const group = (title, ...parts) => h("section", { class: "card controls" }, h("h2", {}, title), parts);

/**
 * @param {Catalog} catalog
 * @param {Fields} fields
 * @param {(fields: Fields) => void} change
 */
export function rulesForm({ notations, example }, fields, change) {
  const setter = (/** @type {keyof Fields} */ key) => (/** @type {unknown} */ value) => change({ ...fields, [key]: value });
  /** @type {(label: string, key: "touching" | "salvo" | "again_on_hit" | "show_wrecks") => Child} */
  const tick = (label, key) => toggle(label, fields[key] ?? false, setter(key));
  /** @type {(label: string, key: "boards" | "announce" | "coords", options: Record<string, string>) => Child} */
  const pick = (label, key, options) => segments(label, Object.entries(options), fields[key], setter(key));
  const notation = notations.find(({ name }) => name === fields.coords);
  return [
    group(
      t("page-house-sea"),
      h("div", { class: "pair" }, counter(t("page-house-columns"), fields.width, setter("width")), counter(t("page-house-rows"), fields.height, setter("height"))),
      tick(t("page-house-touching"), "touching"),
      pick(t("page-house-boards"), "boards", { own: t("page-house-boards-own"), shared: t("page-house-boards-shared") }),
    ),
    fleetRows(fields.ships, setter("ships")),
    group(
      t("page-house-turn"),
      counter(t("page-house-shots"), fields.volley, setter("volley"), fields.salvo),
      tick(t("page-house-salvo"), "salvo"),
      tick(t("page-house-again"), "again_on_hit"),
      toggle(t("page-house-repeat"), fields.repeat_shot === "lose-turn", (isLost) => setter("repeat_shot")(isLost ? "lose-turn" : "retry")),
    ),
    group(
      t("page-house-told"),
      pick(t("page-house-announce"), "announce", { sunk: t("page-house-announce-sunk"), hit: t("page-house-announce-hit"), none: t("page-house-announce-none") }),
      tick(t("page-house-wrecks"), "show_wrecks"),
      pick(t("page-house-coords"), "coords", Object.fromEntries(notations.map(({ name }) => [name, say({ cell: example }, name)]))),
      h("p", { class: "note" }, notation && sentence(notation.summary, notation.name)),
    ),
  ];
}

/**
 * @param {Row[]} rows
 * @param {(rows: Row[]) => void} change
 */
function fleetRows(rows, change) {
  const lines = rows.map((row) => {
    const setter = (/** @type {keyof Row} */ key) => (/** @type {string} */ text) => change(rows.map((it) => (it === row ? { ...row, [key]: text } : it)));
    const remove = () => {
      change(rows.filter((it) => it !== row));
      focus(".ship-rows + button");
    };
    const drawing = hull({ name: row.name, title: row.name, size: 1 + clamp(wholeNumber(row.size) - 1, LONGEST_DRAWN - 1), count: 1, symbol: "" });
    return h(
      "li",
      { key: row.key },
      h("div", { class: "named" }, h("span", { class: "berth" }, drawing), input(row.name, setter("name"), { "aria-label": t("page-house-ship-name"), autocomplete: "off" }), iconButton("bin", t("page-house-remove-ship"), remove)),
      h("div", { class: "pair" }, counter(t("page-house-size"), row.size, setter("size")), counter(t("page-house-count"), row.count, setter("count"))),
    );
  });
  const add = () => {
    change([...rows, rowOf({ name: t("page-house-new-ship", { number: rows.length + 1 }), size: 2, count: 1 })]);
    /** @type {HTMLInputElement} */ (find(".ship-rows li:last-child input")).select();
  };
  return group(t("page-house-fleet"), h("ul", { class: "ship-rows" }, lines), button([icon("plus"), t("page-house-add-ship")], add));
}
