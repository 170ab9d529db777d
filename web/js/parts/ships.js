// Lists of ships.

import { hull } from "../art/hulls.js";
import { t } from "../text.js";
import { h } from "../view.js";

/** @import { PresetShown } from "../wire.js" */

/**
 * Each class of ship, and how many of it are afloat.
 * @param {PresetShown} preset
 * @param {number[]} afloat
 */
export function fleetStatus(preset, afloat) {
  const rows = preset.classes.map((kind, index) => {
    const [left, { title, size, count }] = [afloat[index] ?? 0, kind];
    const ships = Array.from({ length: count }, (_, nth) => h("span", { class: nth >= left && "sunk", title }, hull(kind)));
    return h("li", {}, ships, h("span", { class: "unseen" }, t("page-ships-afloat", { ship: title, size, left, count })));
  });
  return h("ul", { class: "fleet", "--cells": cellCount(preset) }, rows);
}

/** @type {(preset: PresetShown) => number} */
export const cellCount = ({ classes }) => classes.reduce((sum, { size, count }) => sum + size * count, 0);

/**
 * The whole fleet in miniature, as an ornament.
 * @param {PresetShown} preset
 */
export function silhouettes(preset) {
  return h("span", { class: "silhouettes" }, preset.classes.map((kind) => Array.from({ length: kind.count }, () => hull(kind))));
}
