// Ships from above, ten units to a cell, with the bow to the right. Each drawing stretches to any size.

import { holds } from "../geometry.js";
import { middleOf, shapeOf } from "../shapes.js";
import { h } from "../view.js";
import { around } from "./outline.js";

/** @import { View } from "../view.js" */
/** @import { Cell, ShipClassShown } from "../wire.js" */

/** @typedef {[paint: string, path: string, transform?: string]} Part The first of a drawing is its outline. */

/** @type {(x: number, width: number, height: number, y?: number) => string} */
function box(x, width, height, y = 5) {
  const [r, across, down] = [0.6, width - 1.2, height - 1.2];
  return `M${x - across / 2} ${y - height / 2}h${across}q${r} 0 ${r} ${r}v${down}q0 ${r} ${-r} ${r}h${-across}q${-r} 0 ${-r} ${-r}v${-down}q0 ${-r} ${r} ${-r}z`;
}

/** @type {(x: number, radius: number) => string} */
const disc = (x, radius) => `M${x - radius} 5a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

/** @type {(stern: number, tip: number, beam: number, bow: number) => string} */
function outline(stern, tip, beam, bow) {
  const [top, bottom, shoulder, curve] = [5 - beam / 2, 5 + beam / 2, tip - bow, tip - 0.35 * bow];
  return `M${stern + 2.4} ${top}H${shoulder}Q${curve} ${top} ${tip} 5Q${curve} ${bottom} ${shoulder} ${bottom}H${stern + 2.4}Q${stern} ${bottom} ${stern} 5T${stern + 2.4} ${top}z`;
}

/** @type {(length: number, beam: number, bow: number, deck: string) => Part[]} */
const body = (length, beam, bow, deck) => [["side", outline(0.9, length - 0.6, beam, bow)], [deck, outline(1.7, length - 2, beam - 1.6, bow - 0.8)]];

/** @type {(x: number, barrels: number, reach: number) => Part[]} */
function turret(x, barrels, reach) {
  const guns = Array.from({ length: barrels }, (_, nth) => `M${x} ${5 + 0.95 * (nth - (barrels - 1) / 2)}h${reach}`);
  return [["guns", guns.join("")], ["works", disc(x, 0.9 + 0.35 * barrels)]];
}

/** @type {(x: number, y: number) => Part} */
const plane = (x, y) => ["paint", `M${x + 2.2} ${y}l-1.6-.4-1.2-1.5h-.6l.3 1.5-.7.1-.6-.7v2l.6-.7.7.1-.3 1.5h.6l1.2-1.5z`];

/** By the word in a ship's name, with the least size that has room for the drawing. @type {Record<string, [number, (length: number) => Part[]]>} */
const DRAWINGS = {
  carrier: [3, (l) => [
    ["runway", `M1 2.2l3-1.3H${0.7 * l}l${0.08 * l} 1.2L${l - 1} 2.9v4.2L${0.78 * l} 7.9l${-0.08 * l} 1.2H4L1 7.8z`],
    ["stripes", `M3 4.6H${l - 3}`],
    ["bars", `M2.4 2.8v4.4M${l - 2.4} 3.4v3.2`],
    ["works", box(0.56 * l, 0.19 * l, 2.6, 7.7)],
    ["funnel", box(0.53 * l, 2, 1.4, 7.7)],
    plane(0.16 * l, 6.9), plane(0.3 * l, 6.9), plane(0.78 * l, 4.6),
  ]],
  battleship: [3, (l) => [
    ...body(l, 8.2, 13, "planks"),
    ["works", box(0.42 * l, 0.28 * l, 4.8)],
    ["funnel", disc(0.34 * l, 1.2) + disc(0.42 * l, 1.2)],
    ["glass", box(0.515 * l, 1.6, 3.4)],
    ...turret(0.19 * l, 3, -4.6), ...turret(0.77 * l, 2, 4.2), ...turret(0.63 * l, 3, 4.2),
  ]],
  cruiser: [2, (l) => [
    ...body(l, 7, 10, "steel"),
    ["pad", `${disc(0.16 * l, 1.9)}M${0.16 * l - 0.7} 4.1v1.8m0-.9h1.4m0-.9v1.8`],
    ["works", box(0.46 * l, 0.32 * l, 3.8)],
    ["funnel", box(0.39 * l, 2.6, 1.9)],
    ["glass", box(0.56 * l, 1.4, 2.8)],
    ...turret(0.73 * l, 2, 3.8),
  ]],
  destroyer: [2, (l) => [
    ...body(l, 6, 9, "green"),
    ["works", box(0.4 * l, 0.34 * l, 3)],
    ["funnel", disc(0.33 * l, 0.9)],
    ["glass", box(0.5 * l, 1.3, 2.1)],
    ...turret(0.69 * l, 1, 3),
  ]],
  submarine: [1, (l) => [
    ["black", l < 20 ? outline(0.8, l - 0.6, 4.4, 3) : `M1 2.6h1.2L3.4 4.2Q${0.2 * l + 2} 2.4 ${0.4 * l + 2} 2.4H${l - 4}a3.2 2.6 0 0 1 0 5.2H${0.4 * l + 2}Q${0.2 * l + 2} 7.6 3.4 5.8L2.2 7.4H1z`],
    ["stripes", `M${0.25 * l + 1} 5H${0.5 * l}`],
    ["guns", l < 20 ? "M2.2 2.6v4.8" : `M${0.65 * l} 1.3v7.4`],
    ["yellow", box(0.63 * l, Math.min(6, 0.3 * l), 2.6)],
    ["funnel", disc(0.65 * l, 0.6)],
  ]],
  boat: [1, (l) => [
    ["works", `M1.2 2.2H${0.55 * l}Q${0.85 * l} 2.2 ${l - 0.8} 5Q${0.85 * l} 7.8 ${0.55 * l} 7.8H1.2z`],
    ["orange", `M2.1 3.1H${0.55 * l}Q${0.78 * l} 3.1 ${l - 2.2} 5Q${0.78 * l} 6.9 ${0.55 * l} 6.9H2.1z`],
    ["works", box(0.44 * l, 0.3 * l, 3.4)],
    ["glass", box(0.53 * l, 1.3, 2.6)],
  ]],
};
const BY_SIZE = ["boat", "destroyer", "cruiser", "battleship"];

/** @typedef {{inset: number, side: string, deck?: string, end: Part[], hub: Part[], rest: Part[]}} Style With what stands on a cell, facing right. */

/** @type {Part[]} */
const BRIDGE = [["works", box(5, 6.4, 4.8)], ["funnel", disc(3.7, 1.1)], ["glass", box(6.5, 1.5, 3.4)]];
/** @type {Part[]} */
const FUNNELS = [["works", box(5, 7, 3.8)], ["funnel", disc(3.4, 1.1) + disc(6.6, 1.1)]];
/** @type {Part} */
const LANE = ["stripes", "M.8 5h9"];

/** The same ships, where they are not straight. @type {Record<string, Style>} */
const BENT = {
  carrier: { inset: 0.8, side: "runway", end: [["bars", "M7 3.6v2.8"], plane(3.2, 5)], hub: BRIDGE, rest: [LANE] },
  battleship: { inset: 0.9, side: "side", deck: "planks", end: turret(1.9, 3, 4.4), hub: BRIDGE, rest: FUNNELS },
  cruiser: { inset: 1.4, side: "side", deck: "steel", end: turret(2.2, 2, 3.8), hub: BRIDGE, rest: FUNNELS },
  destroyer: { inset: 1.7, side: "side", deck: "green", end: turret(2.4, 1, 3), hub: BRIDGE, rest: [["funnel", disc(5, 1)]] },
  submarine: { inset: 2.2, side: "black", end: [["stripes", "M0 5h5"]], hub: [["yellow", box(5, 5, 3)], ["funnel", disc(5.4, 0.6)]], rest: [LANE] },
  boat: { inset: 1.7, side: "works", deck: "orange", end: [], hub: BRIDGE, rest: [["works", box(5, 4, 2.6)]] },
};

/** Each with its angle. @type {[number, number, number][]} */
const HEADINGS = [[1, 0, 0], [0, 1, 90], [-1, 0, 180], [0, -1, 270]];

/** One hull around all its cells, with the bow at the end that is furthest from the bridge. @type {(kind: ShipClassShown, style: Style) => Part[]} */
function bent(kind, { inset, side, deck, end, hub, rest }) {
  const { cells } = shapeOf(kind);
  const joints = cells.map(([x, y]) => ({ x, y, ways: HEADINGS.filter(([dx, dy]) => holds(cells, [x - dx, y - dy])) }));
  const bends = joints.filter(({ ways }) => new Set(ways.map(([dx]) => dx === 0)).size > 1);
  const bridge = bends.sort((a, b) => b.ways.length - a.ways.length)[0] ?? joints[middleOf(kind)];
  const away = (/** @type {typeof joints[number]} */ { x, y }) => Math.hypot(x - (bridge?.x ?? 0), y - (bridge?.y ?? 0));
  const tip = joints.filter(({ ways }) => ways.length === 1).sort((a, b) => away(a) - away(b)).at(-1);
  const [dx, dy, ahead] = tip?.ways[0] ?? [1, 0, 0];
  const bow = tip && [1, -1].map((hand) => /** @type {Cell} */ ([tip.x + (1 + dx + hand * dy) / 2, tip.y + (1 + dy - hand * dx) / 2]));
  const fittings = joints.flatMap((joint) => {
    const [parts, angle] = joint === bridge ? [hub, ahead] : [joint.ways.length === 1 ? end : rest, joint.ways[0]?.[2] ?? 0];
    return parts.map(([paint, d]) => /** @type {Part} */ ([paint, d, `translate(${10 * joint.x} ${10 * joint.y}) rotate(${angle} 5 5)`]));
  });
  return [[side, around(cells, inset, deck ? 3.2 : 2.2, bow)], [deck ?? "rail", around(cells, inset + 0.8, deck ? 2.6 : 1.6, bow)], ...fittings];
}

/** @param {ShipClassShown} kind */
function partsOf(kind) {
  const { title, size, shape } = kind;
  const [named] = Object.entries(DRAWINGS).find(([word, [least]]) => title.toLowerCase().includes(word) && size >= least) ?? [];
  const word = named ?? BY_SIZE[size - 1] ?? "carrier";
  const style = shape && BENT[word];
  return style ? bent(kind, style) : (DRAWINGS[word]?.[1](10 * size) ?? []);
}

/** @type {WeakMap<ShipClassShown, View>} */
const drawn = new WeakMap();

/** Its foam shows only on a board, and its breaks only once it has sunk. @param {ShipClassShown} kind */
export function hull(kind) {
  const known = drawn.get(kind);
  if (known) return known;
  const [parts, { cells, width, height }] = [partsOf(kind), shapeOf(kind)];
  const across = cells.filter(([x, y]) => holds(cells, [x - 1, y])).map(([x, y]) => `M${10 * x} ${10 * y + 1}l-1.2 2.6 2 1.4-1.6 1.6 1 2.4`);
  const down = cells.filter(([x, y]) => holds(cells, [x, y - 1])).map(([x, y]) => `M${10 * x + 1} ${10 * y}l2.6-1.2 1.4 2 1.6-1.6 2.4 1`);
  const layers = [["foam", parts[0]?.[1]], ...parts, ["breaks", [...across, ...down].join("")]].map(([paint, d, transform]) => h("path", { class: paint, d, transform }));
  const view = h("svg", { class: "hull", viewBox: `0 0 ${10 * width} ${10 * height}`, "aria-hidden": true, "--across": width, "--down": height }, layers);
  drawn.set(kind, view);
  return view;
}
