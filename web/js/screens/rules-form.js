// The fields of a rules file. It judges nothing: the referee says what cannot be played.

import { button, fill, h } from "../dom.js";

/** @import { Announce, Boards, RepeatShot, RulesDraft, ShipDraft } from "../wire.js" */

/**
 * Each field shows its key, since that is what a refusal calls it.
 * @param {string} label
 * @param {string} key
 */
const caption = (label, key) => h("span", {}, `${label} `, h("code", {}, key));

/** @type {(value: number, label?: string) => HTMLInputElement} */
const numberInput = (value, label) => h("input", { type: "number", inputmode: "numeric", value, "aria-label": label });

/** An empty field counts as 0, which is refused with its range. @type {(input: HTMLInputElement) => number} */
const wholeNumber = ({ valueAsNumber }) => (Number.isSafeInteger(valueAsNumber) ? valueAsNumber : 0);

/**
 * @template {string} Value
 * @param {Record<Value, string>} options
 * @param {string} chosen
 */
function menu(options, chosen) {
  const element = h("select", {}, ...Object.entries(options).map(([value, text]) => h("option", { value, selected: value === chosen }, text)));
  return { element, value: () => /** @type {Value} */ (element.value) };
}

/**
 * @param {RulesDraft} draft
 * @param {() => void} onChange
 * @returns {{element: HTMLElement, draft: () => RulesDraft}}
 */
export function rulesFields(draft, onChange) {
  const [width, height, volley] = [numberInput(draft.width), numberInput(draft.height), numberInput(draft.volley ?? 1)];
  const tick = (/** @type {boolean | undefined} */ checked) => h("input", { type: "checkbox", checked });
  const [touching, salvo, again, wrecks] = [tick(draft.touching), tick(draft.salvo), tick(draft.again_on_hit), tick(draft.show_wrecks)];
  const boards = menu(/** @type {Record<Boards, string>} */ ({ own: "One each", shared: "One, shared for points" }), draft.boards);
  const announce = menu(/** @type {Record<Announce, string>} */ ({ sunk: "When it sinks", hit: "On every hit", none: "Never" }), draft.announce);
  const repeat = menu(/** @type {Record<RepeatShot, string>} */ ({ retry: "Is refused", "lose-turn": "Is lost" }), draft.repeat_shot);
  const fleet = fleetFields(draft.ships, onChange);

  /** @type {(label: string, key: string, control: HTMLElement) => HTMLElement} */
  const field = (label, key, control) => h("label", { class: "field" }, caption(label, key), control);
  /** @type {(label: string, key: string, control: HTMLElement) => HTMLElement} */
  const check = (label, key, control) => h("label", { class: "check" }, control, caption(label, key));
  /** @type {(legend: string, ...fields: HTMLElement[]) => HTMLElement} */
  const group = (legend, ...fields) => h("fieldset", {}, h("legend", {}, legend), h("div", { class: "fields" }, ...fields));
  const changed = () => {
    volley.disabled = salvo.checked;
    onChange();
  };
  volley.disabled = salvo.checked;

  const element = h(
    "div",
    { class: "lists", oninput: changed },
    group("The sea", field("Columns", "width", width), field("Rows", "height", height), field("Boards", "boards", boards.element), check("Ships may touch", "touching", touching)),
    fleet.element,
    group("A turn", field("Shots", "volley", volley), field("A repeated shot", "repeat_shot", repeat.element), check("A shot for each ship afloat", "salvo", salvo), check("A hit earns another turn", "again_on_hit", again)),
    group("What is told", field("A ship is named", "announce", announce.element), check("Wrecks are shown", "show_wrecks", wrecks)),
  );
  return {
    element,
    draft: () => ({
      width: wholeNumber(width),
      height: wholeNumber(height),
      boards: boards.value(),
      touching: touching.checked,
      salvo: salvo.checked,
      volley: salvo.checked ? undefined : wholeNumber(volley),
      again_on_hit: again.checked,
      repeat_shot: repeat.value(),
      announce: announce.value(),
      show_wrecks: wrecks.checked,
      coords: draft.coords,
      ships: fleet.ships(),
    }),
  };
}

/**
 * @param {ShipDraft[]} ships
 * @param {() => void} onChange
 */
function fleetFields(ships, onChange) {
  /** @type {Map<HTMLElement, () => ShipDraft>} */
  const rows = new Map();
  const list = h("ul", { class: "ship-rows" });
  /** @param {ShipDraft} ship */
  const addRow = (ship) => {
    const name = h("input", { value: ship.name, "aria-label": "Ship’s name", autocomplete: "off" });
    const [size, count] = [numberInput(ship.size, "Its size"), numberInput(ship.count, "How many")];
    const remove = () => {
      rows.delete(row);
      row.remove();
      add.focus({ preventScroll: true });
      onChange();
    };
    const row = h("li", {}, name, size, count, button("✕", remove, { class: "quiet", "aria-label": "Remove this ship" }));
    // A ship that is renamed takes a letter of its new name.
    const symbol = () => (name.value === ship.name ? ship.symbol : undefined);
    rows.set(row, () => ({ name: name.value, size: wholeNumber(size), count: wholeNumber(count), symbol: symbol() }));
    list.append(row);
    return name;
  };
  const add = button("Add a ship", () => {
    addRow({ name: `Ship ${rows.size + 1}`, size: 2, count: 1 }).select();
    onChange();
  });
  fill(list, h("li", { class: "note", "aria-hidden": "true" }, ...["Name", "Size", "Count"].map((title) => h("span", {}, title))));
  ships.forEach(addRow);
  return { element: h("fieldset", {}, h("legend", {}, "The fleet"), list, add), ships: () => [...rows.values()].map((read) => read()) };
}
