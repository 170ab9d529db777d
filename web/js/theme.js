// Light or dark, where the player has chosen. Otherwise theme.css follows the device.

import { prefer, preferences } from "./memory.js";
import { redraw } from "./store.js";

export const chosenTheme = () => preferences().theme ?? "auto";

export function applyTheme() {
  const root = document.documentElement;
  root.dataset.theme = chosenTheme();
  // The browser's own bars.
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
    const theme = meta.getAttribute("data-theme");
    meta.setAttribute("media", root.dataset.theme === "auto" ? `(prefers-color-scheme: ${theme})` : root.dataset.theme === theme ? "all" : "not all");
  }
}

/** @param {string} theme */
export function chooseTheme(theme) {
  prefer({ theme });
  applyTheme();
  redraw();
}
