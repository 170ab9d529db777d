// The two choices before a game: who to play, and which game.

import { icon } from "../art/icons.js";
import { exactly } from "../figures.js";
import { closeDialog, openDialog } from "../frame.js";
import { addressOf, HAS_SERVER } from "../host.js";
import { button, field, form, menu, nameField } from "../parts/controls.js";
import { silhouettes } from "../parts/ships.js";
import { msg, say, t } from "../text.js";
import { h } from "../view.js";

/** @import { Icon } from "../art/icons.js" */
/** @import { Child } from "../view.js" */
/** @import { Catalog, Message, PresetShown } from "../wire.js" */

/** @typedef {{name: string, title: Message, summary: Message}} Option */
/** @typedef {{preset: PresetShown, opponent: Option, name: string, partner: string, clock: number}} Choices */
/** @typedef {(changes: Partial<Choices>) => void} Choose */

export const FRIEND = { name: "friend", title: msg("page-home-friend"), summary: msg("page-home-friend-summary") };
export const PARTNER = { name: "partner", title: msg("page-home-partner"), summary: msg("page-home-partner-summary") };
export const PEOPLE = HAS_SERVER ? [FRIEND, PARTNER] : [PARTNER];
/** In seconds a turn. */
export const CLOCKS = [0, 15, 30, 60, 300, 3600, 86_400, 3 * 86_400, 7 * 86_400];

/** @type {(opponent: Option) => Icon} */
export const iconOf = (opponent) => (opponent === FRIEND ? "link" : opponent === PARTNER ? "people" : "computer");

/** @type {(option: Option, chosen: Option, act: () => void, badge: Child, more?: Child) => Child} */
function card(option, chosen, act, badge, more) {
  const words = h("span", {}, h("strong", {}, say(option.title)), h("small", {}, say(option.summary)), more);
  return button([badge && h("span", { class: "badge" }, badge), words, icon("check")], act, { class: "option", value: option.name, "aria-pressed": option === chosen, autofocus: option === chosen });
}

/** A stripe for each step of strength. @param {number} count */
const stripes = (count) => h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: `M5 ${12 + 2.4 * count}${"l7-4 7 4m-14-4.8".repeat(count)}` }));

/** @type {(catalog: Catalog, choices: Readonly<Choices>, choose: Choose) => void} */
export function askWho(catalog, choices, choose) {
  /** @param {Option} opponent */
  const pick = (opponent) => () => {
    choose({ opponent });
    if (PEOPLE.includes(opponent)) askNames(catalog, choices, choose);
    else closeDialog();
  };
  openDialog(() => {
    const levels = catalog.levels.map((level, index) => card(level, choices.opponent, pick(level), level.name === "matched" ? icon("chart") : stripes(index + 1)));
    const people = PEOPLE.map((person) => card(person, choices.opponent, pick(person), icon(iconOf(person))));
    return { title: t("page-home-who"), body: h("div", { class: "options" }, h("h3", {}, t("page-home-computer")), levels, h("h3", {}, t("page-home-person")), people) };
  });
}

/** @type {typeof askWho} */
function askNames(catalog, choices, choose) {
  openDialog(() => {
    const clocks = CLOCKS.map((seconds) => /** @type {[string, string]} */ ([String(seconds), say(seconds ? exactly(seconds) : msg("page-home-no-clock"))]));
    const body = form(
      closeDialog,
      { class: "options" },
      nameField(catalog, t("page-your-name"), choices.name, (name) => choose({ name })),
      choices.opponent === PARTNER
        ? nameField(catalog, t("page-home-second-player"), choices.partner, (partner) => choose({ partner }))
        : field(t("page-home-clock"), menu(clocks, String(choices.clock), (clock) => choose({ clock: Number(clock) }))),
      h("button", { class: "primary large" }, t("page-done")),
    );
    return { title: say(choices.opponent.title), body };
  });
}

/** @type {(catalog: Catalog, house: PresetShown[], choices: Readonly<Choices>, choose: Choose) => void} */
export function askWhichGame({ presets, featured }, house, choices, choose) {
  const front = [...house, ...featured.flatMap((name) => presets.filter((preset) => preset.name === name))];
  const rest = presets.filter((preset) => !front.includes(preset));
  const [isAmongRest, edited] = [rest.includes(choices.preset), house.find((it) => it === choices.preset) ?? house[0]];
  /** @param {PresetShown} preset */
  const presetCard = (preset) => {
    const pick = () => {
      choose({ preset });
      closeDialog();
    };
    return card(preset, choices.preset, pick, null, silhouettes(preset, true));
  };
  openDialog(() => {
    const more = h("details", { open: isAmongRest }, h("summary", {}, t("page-home-more-games")), h("div", { class: "options" }, rest.map(presetCard)));
    const href = addressOf("rules", edited ? { rules: edited.name } : {});
    const edit = h("a", { class: "button", href }, icon("pencil"), edited ? t("page-home-change-rules") : t("page-home-make-rules"));
    return { title: t("page-home-which"), body: h("div", { class: "options" }, front.map(presetCard), more, edit) };
  });
}
