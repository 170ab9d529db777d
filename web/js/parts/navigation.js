// The four places: along the bottom of a phone, and the top of a wider window.

import { icon } from "../art/icons.js";
import { wordmark } from "../art/scene.js";
import { addressOf } from "../host.js";
import { msg, say, t } from "../text.js";
import { h } from "../view.js";

const PLACES = /** @type {const} */ ([
  ["play", "", "ship", msg("page-play")],
  ["daily", "daily", "calendar", msg("page-daily")],
  ["learn", "learn", "book", msg("page-learn")],
  ["history", "history", "clock", msg("page-history")],
]);

/** @typedef {typeof PLACES[number][0]} Place */

/** @param {Place} current */
export function navigation(current) {
  const links = PLACES.map(([place, screen, picture, name]) => h("a", { href: addressOf(screen), "aria-current": place === current ? "page" : undefined }, icon(picture), say(name)));
  return h("div", { class: "places" }, wordmark(t("page-name")), h("nav", { "aria-label": t("page-site") }, links));
}
