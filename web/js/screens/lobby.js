// What the invite and the screen that it opens have in common: the sea, and the terms of the game.

import { icon } from "../art/icons.js";
import { scene } from "../art/scene.js";
import { exactly } from "../figures.js";
import { heading } from "../parts/controls.js";
import { say, t } from "../text.js";
import { h } from "../view.js";

/** @import { Icon } from "../art/icons.js" */
/** @import { Child } from "../view.js" */
/** @import { PresetShown } from "../wire.js" */

/** @typedef {{clock: number | null, placingTime: number | null}} Clocks In seconds. */

/**
 * @param {Child} bar
 * @param {string} title
 * @param {string} words
 * @param {Child} panel
 */
export const lobby = (bar, title, words, panel) => h("div", { class: "lobby" }, scene("calm", bar, heading(title), h("p", {}, words)), h("div", { class: "panel" }, panel));

/** In one line. @param {Clocks} clocks */
export function clockTerms({ clock, placingTime }) {
  if (!clock) return t("page-terms-no-clock");
  return placingTime ? t("page-terms-both", { placing: exactly(placingTime), time: exactly(clock) }) : t("page-terms-turn", { time: exactly(clock) });
}

/**
 * @param {PresetShown} preset
 * @param {Clocks} clocks
 * @param {string} [summary] Of the rules.
 */
export function terms(preset, { clock, placingTime }, summary) {
  /** @type {(picture: Icon, title: string, note?: string) => Child} */
  const term = (picture, title, note) => h("li", {}, icon(picture), h("span", {}, h("strong", {}, title), " ", note && h("span", { class: "note" }, note)));
  const placing = placingTime ? t("page-terms-placing", { placing: exactly(placingTime) }) : undefined;
  return h("ul", { class: "terms" }, term("ship", say(preset.title), summary), term("clock", clockTerms({ clock, placingTime: null }), placing));
}
