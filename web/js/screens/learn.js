// Ways to get better at the game.

import { addressOf } from "../host.js";
import { heading } from "../parts/controls.js";
import { t } from "../text.js";
import { h } from "../view.js";

/** @returns {Promise<import("../frame.js").Screen>} */
export async function openLearn() {
  return () => ({ place: "learn", title: t("page-learn"), body: h("div", { class: "page" }, heading(t("page-learn")), h("a", { class: "button", href: addressOf("advisor") }, t("page-advisor"))) });
}
