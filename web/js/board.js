// One board: a grid that works by pointer, by keyboard and with a screen reader.

import { fill, h, svg } from "./dom.js";
import { cellsOf, clamp, classOf, holds, indexOf, isOnBoard, nameOf, OPEN } from "./geometry.js";
import { hull } from "./ships.js";

/** @import { Ship } from "./types.js" */
/** @import { Cell, OddsShown, PresetShown } from "./wire.js" */

/**
 * @typedef {object} Picture
 * @property {string} [marks]
 * @property {(Ship & {look?: string})[]} [ships]
 * @property {Ship & {look: string}} [ghost] A ship that is not there yet.
 * @property {OddsShown | null} [chances]
 * @property {Cell[]} [best]
 * @property {Cell[]} [last]
 * @property {Cell[]} [aimed]
 */

/** @typedef {{onPick?: (cell: Cell) => void, onPoint?: (cell: Cell | null) => void}} Handlers */

/** The glyph of each mark, and what it is called. @type {Record<string, [string, string]>} */
const MARKS = { o: ["miss", "miss"], x: ["hit", "hit"], "#": ["wreck", "sunk"], "~": ["water", "known water"] };

/** @type {Record<string, Cell>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

export class Board {
  #preset;
  #handlers;
  /** @type {{cell: Cell, element: HTMLElement}[]} */
  #squares = [];
  #ships = h("div", { class: "ships" });
  /** @type {Cell} */
  #cursor = [0, 0];

  /**
   * @param {PresetShown} preset
   * @param {string} label
   * @param {Handlers} [handlers]
   */
  constructor(preset, label, handlers = {}) {
    this.#preset = preset;
    this.#handlers = handlers;
    const header = (/** @type {string} */ text) => h("div", { role: "columnheader" }, text);
    const corner = h("div", { role: "columnheader" }, h("span", { class: "unseen" }, "Row"));
    const rows = preset.rows.map((text, row) => {
      const squares = preset.columns.map((_, column) => this.#square([column, row]));
      return h("div", { role: "row" }, h("div", { role: "rowheader" }, text), ...squares);
    });
    const head = h("div", { role: "row" }, corner, ...preset.columns.map(header));
    const grid = h("div", { role: "grid", "aria-label": label }, head, ...rows);
    grid.addEventListener("keydown", (event) => this.#press(event));
    grid.addEventListener("pointerleave", () => handlers.onPoint?.(null));
    grid.addEventListener("focusout", () => handlers.onPoint?.(null));
    // A tall board is made narrow, to be no higher than a square one. The labels take 6% of that height.
    const narrow = 0.06 + 0.94 * Math.min(1, preset.columns.length / preset.rows.length);
    const size = { "--columns": preset.columns.length, "--rows": preset.rows.length, "--narrow": narrow };
    this.element = h("div", { class: "board", ...size }, this.#ships, grid);
  }

  /** @param {Picture} picture */
  show(picture) {
    const ships = [...(picture.ships ?? []), ...(picture.ghost ? [picture.ghost] : [])];
    fill(this.#ships, ...ships.map((ship) => this.#vessel(ship)));
    const open = picture.chances?.odds.filter((_, index) => (picture.marks?.[index] ?? OPEN) === OPEN);
    const highest = Math.max(Number.EPSILON, ...(open ?? []));
    for (const { cell, element } of this.#squares) this.#paint(element, cell, picture, highest);
  }

  /** Lights the water for a moment. */
  flash() {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.#ships.animate({ boxShadow: ["inset 0 0 4rem var(--blast)", "none"] }, { duration: 900, easing: "ease-out" });
  }

  focus() {
    this.#squares[indexOf(this.#preset, this.#cursor)]?.element.focus({ preventScroll: true });
  }

  /** @param {{clientX: number, clientY: number}} point */
  cellAt({ clientX, clientY }) {
    const { left, top, width } = this.#ships.getBoundingClientRect();
    const side = width / this.#preset.columns.length;
    /** @type {Cell} */
    const cell = [Math.floor((clientX - left) / side), Math.floor((clientY - top) / side)];
    return isOnBoard(this.#preset, cell) ? cell : null;
  }

  /** @param {Cell} cell */
  #square(cell) {
    const { onPick, onPoint } = this.#handlers;
    const element = h("div", {
      role: "gridcell",
      tabindex: this.#squares.length === 0 ? 0 : -1,
      "data-cell": nameOf(this.#preset, cell),
      onclick: () => onPick?.(cell),
      onfocus: () => this.#setCursor(cell),
    });
    element.addEventListener("pointerenter", (event) => event.pointerType === "touch" || onPoint?.(cell));
    this.#squares.push({ cell, element });
    return element;
  }

  /** Only the cursor's cell is a tab stop. @param {Cell} cell */
  #setCursor(cell) {
    this.#cursor = cell;
    for (const square of this.#squares) square.element.tabIndex = square.cell === cell ? 0 : -1;
    if (document.activeElement?.matches(":focus-visible")) this.#handlers.onPoint?.(cell);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = STEPS[event.key];
    if (step) {
      const { columns, rows } = this.#preset;
      const [column, row] = this.#cursor;
      /** @type {Cell} */
      const next = [clamp(column + step[0], columns.length - 1), clamp(row + step[1], rows.length - 1)];
      this.#squares[indexOf(this.#preset, next)]?.element.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      this.#handlers.onPick?.(this.#cursor);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {Ship & {look?: string}} ship */
  #vessel(ship) {
    const kind = classOf(this.#preset, ship);
    const [across, down] = ship.orientation === "H" ? [kind.size, 1] : [1, kind.size];
    const place = { "--x": ship.start[0], "--y": ship.start[1], "--across": across, "--down": down };
    return h("div", { class: ship.look ?? (ship.sunk && "sunk"), ...place }, hull(kind, ship.orientation));
  }

  /**
   * @param {HTMLElement} element
   * @param {Cell} cell
   * @param {Picture} picture
   * @param {number} highest The best chance on the board.
   */
  #paint(element, cell, picture, highest) {
    const preset = this.#preset;
    const index = indexOf(preset, cell);
    const [mark, said] = MARKS[picture.marks?.[index] ?? OPEN] ?? [];
    const chances = mark ? null : picture.chances;
    const [chance, percent] = [chances?.odds[index] ?? 0, chances?.percents[index] ?? ""];
    const [isAimed, isBest, isLast] = [picture.aimed, picture.best, picture.last].map((cells) => holds(cells, cell));
    const ship = picture.ships?.find((other) => holds(cellsOf(preset, other), cell));
    const facts = [
      nameOf(preset, cell),
      ship && classOf(preset, ship).title,
      said,
      percent && `${percent}%`,
      isBest && "best shot",
      isAimed && "aimed",
      isLast && "last shot",
    ];
    element.setAttribute("aria-label", facts.filter(Boolean).join(", "));
    element.classList.toggle("best", isBest);
    element.classList.toggle("last", isLast);
    element.classList.toggle("picked", isAimed && Boolean(mark ?? percent));
    element.style.setProperty("--heat", String(chance / highest));
    setContent(element, mark ?? (isAimed && !percent ? "aimed" : ""), chance ? percent : "");
  }
}

/**
 * Leaves an unchanged glyph in place, since a new one is animated.
 * @param {HTMLElement} element
 * @param {string} glyph
 * @param {string} text Shown where there is no glyph.
 */
function setContent(element, glyph, text) {
  if (glyph && element.dataset.glyph === glyph) return;
  const isNew = element.dataset.glyph !== undefined;
  element.dataset.glyph = glyph;
  fill(element, glyph ? svg("svg", { class: isNew && "new", "aria-hidden": "true" }, svg("use", { href: `#${glyph}` })) : text);
}
