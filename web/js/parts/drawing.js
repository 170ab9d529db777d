// A board with a reason drawn on it, and the key to that.

import { MARKS } from "../art/marks.js";
import { notationOf } from "../coords.js";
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

/** A line from end to end of each way. Those in one row or column are set side by side, to be counted. @type {(drawing: DrawingShown) => Child} */
function lines({ here, there }) {
  const ways = [...here, ...there].map(([start, end], index) => {
    const isAcross = start[1] === end[1];
    return { start, end, isAcross, lane: isAcross ? start[1] : -1 - start[0], look: index < here.length ? "here" : "there" };
  });
  return ways.map((way) => {
    const [{ start, end, isAcross, look }, alike] = [way, ways.filter(({ lane }) => lane === way.lane)];
    const pitch = SPREAD / Math.max(alike.length, 3);
    const aside = 0.5 + pitch * (alike.indexOf(way) - (alike.length - 1) / 2);
    const d = isAcross ? `M${start[0] + 0.2} ${start[1] + aside}H${end[0] + 0.8}` : `M${start[0] + aside} ${start[1] + 0.2}V${end[1] + 0.8}`;
    return h("path", { class: look, d, "stroke-width": 0.55 * pitch });
  });
}
