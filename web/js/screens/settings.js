// Sound, vibration, the theme and how cells are written. Each change holds at once.

import { chooseCoords, chosenCoords } from "../coords.js";
import { openDialog } from "../frame.js";
import { iconButton, segments, toggle } from "../parts/controls.js";
import { CAN_VIBRATE, isMuted, isVibrating, toggleMuted, toggleVibration } from "../sound.js";
import { msg, say, sentence, t } from "../text.js";
import { chooseTheme, chosenTheme } from "../theme.js";
import { h } from "../view.js";

/** @import { Catalog } from "../wire.js" */

/** @param {Catalog} catalog */
export function openSettings({ notations, example }) {
  openDialog(() => {
    const chosen = notations.find(({ name }) => name === chosenCoords());
    /** @type {[string, string][]} */
    const forms = notations.map(({ name }) => [name, say({ cell: example }, name)]);
    const body = h(
      "div",
      { class: "settings" },
      toggle(t("page-settings-sound"), !isMuted(), toggleMuted),
      CAN_VIBRATE && toggle(t("page-settings-vibration"), isVibrating(), toggleVibration),
      segments(t("page-settings-theme"), ["auto", "light", "dark"].map((theme) => [theme, t("page-settings-theme-name", { theme })]), chosenTheme(), chooseTheme),
      segments(t("page-coords"), [["", t("page-coords-usual")], ...forms], chosen?.name ?? "", (form) => chooseCoords(notations.find(({ name }) => name === form)?.name)),
      h("p", { class: "note" }, sentence(chosen?.summary ?? msg("page-coords-usual-summary"), chosen?.name)),
    );
    return { title: t("page-settings"), body };
  });
}

/** @type {(catalog: Catalog) => import("../view.js").Child} */
export const settingsButton = (catalog) => iconButton("settings", t("page-settings"), () => openSettings(catalog), { "aria-haspopup": "dialog" });
