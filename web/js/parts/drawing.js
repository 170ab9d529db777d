// A board with a reason drawn on it, and the key to that.

import { MARKS } from "../art/marks.js";
import { notationOf } from "../coords.js";
import { holds } from "../geometry.js";
import { say, t } from "../text.js";
import { h } from "../view.js";
import { board } from "./board.js";

/** @import { Child } from "../view.js" */
/** @import { ChartShown, DrawingShown, PresetShown } from "../wire.js" */

/** How much of a cell's width the ways through it take, side by side. */
const SPREAD = 0.72;

/**
 * @param {PresetShown} preset
 * @param {string} label
 * @param {ChartShown} sea
 * @param {DrawingShown} drawing
 * @param {import("./board.js").Picture} [more]
 */
export function drawnBoard(preset, label, sea, drawing, more) {
  const { shot, better, aimed, marked, odds, ships, key } = drawing;
  const overlay = h("svg", { class: "ways", viewBox: `0 0 ${preset.width} ${preset.height}`, "aria-hidden": true }, lines(drawing));
  const picture = { marks: sea.marks, ships: [...sea.wrecks, ...ships], chances: odds, best: better ? [better] : [], picked: shot ? [shot] : [], aimed, marked, overlay, ...more };
  const isOnHits = marked.some(([column, row]) => sea.marks[row * preset.width + column] !== "-");
  const meanings = key.map(([sign, meaning]) => {
    const sample = sign !== "odds" && h("i", { class: sign === "marked" && isOnHits ? "ringed" : sign }, sign === "aimed" && h("span", { class: "mark" }, MARKS.aimed));
    return h("span", {}, sample, say(meaning, notationOf(preset)));
  });
  return h("div", { class: ships.length > 0 ? "studied own" : "studied" }, board(preset, label, picture), h("p", { class: "board-key" }, meanings, drawing.here.length + drawing.there.length > 0 && h("span", {}, t("key-lines"))));
}

/** A line through the cells of each way. Those in one row or column are set side by side, to be counted, and so are all that bend. @type {(drawing: DrawingShown) => Child} */
function lines({ here, there }) {
  const ways = [...here, ...there].map((cells, index) => {
    const [[column, row] = [0, 0]] = cells;
    const lane = cells.every(([, y]) => y === row) ? `row ${row}` : cells.every(([x]) => x === column) ? `column ${column}` : "bent";
    return { cells, lane, look: index < here.length ? "here" : "there" };
  });
  return ways.map((way) => {
    const [{ cells, lane, look }, alike] = [way, ways.filter((other) => other.lane === way.lane)];
    const pitch = SPREAD / Math.max(alike.length, 3);
    const aside = 0.5 + pitch * (alike.indexOf(way) - (alike.length - 1) / 2);
    const [[left, top] = [0, 0], [right, bottom] = [0, 0]] = [cells[0], cells.at(-1)];
    const links = cells.map(([x, y]) => `M${x + aside} ${y + aside}h${Number(holds(cells, [x + 1, y]))}M${x + aside} ${y + aside}v${Number(holds(cells, [x, y + 1]))}`);
    const d = lane === "bent" ? links.join("") : top === bottom ? `M${left + 0.2} ${top + aside}H${right + 0.8}` : `M${left + aside} ${top + 0.2}V${bottom + 0.8}`;
    return h("path", { class: look, d, "stroke-width": 0.55 * pitch });
  });
}
