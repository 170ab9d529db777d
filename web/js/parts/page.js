// Pieces of the screens that are read more than played.

import { icon } from "../art/icons.js";
import { scene } from "../art/scene.js";
import { addressOf } from "../host.js";
import { say, t } from "../text.js";
import { h } from "../view.js";
import { heading } from "./controls.js";

/** @import { Child } from "../view.js" */
/** @import { Value } from "../wire.js" */

/**
 * @param {string} title
 * @param {string | null} back The screen that this one is a part of.
 * @param {Child[]} more
 */
export function pageHead(title, back, ...more) {
  const link = back !== null && h("a", { class: "button round", href: addressOf(back), "aria-label": t("page-back"), title: t("page-back") }, icon("back"));
  return h("div", { class: "page-head wraps" }, link, heading(title), more);
}

/** @type {(named: [name: Value, figure: Value][]) => Child} */
export const figures = (named) => h("dl", { class: "key-figures" }, named.map(([name, figure]) => h("div", {}, h("dt", {}, say(name)), h("dd", {}, say(figure)))));

/** What a tile holds, if it leads somewhere. @type {(picture: Child, title: string, ...lines: Child[]) => Child} */
export const topic = (picture, title, ...lines) => [h("div", { class: "thumb" }, picture), h("span", {}, h("strong", {}, title), lines.map((line) => [" ", line])), icon("next")];

/** In place of a list of games, or of what they add up to. */
export function noGamesYet() {
  const play = h("a", { class: "button primary large", href: addressOf("") }, t("history-play"));
  return h("section", { class: "card no-games" }, scene("calm"), h("div", { class: "controls" }, h("h2", {}, t("history-empty")), h("p", {}, t("history-empty-advice")), play));
}
