// Safari gives an installed page storage of its own, and opens no link in it. This is the way across.

import { notify } from "../frame.js";
import { pastGames } from "../history.js";
import { addressOf, HAS_SERVER } from "../host.js";
import { keptGames } from "../memory.js";
import { field, form, input, shareLink } from "../parts/controls.js";
import { go } from "../router.js";
import { store } from "../store.js";
import { msg, t } from "../text.js";
import { h } from "../view.js";

/** Only Safari has it: whether this is the installed page. @type {boolean | undefined} */
const IS_INSTALLED = /** @type {any} */ (navigator).standalone;

export const backupAddress = () => addressOf("history", { show: "backup" });

/** For the first screen of an installed page that has no games yet. */
export async function offerToBringGames() {
  const isEmpty = IS_INSTALLED && keptGames().every(({ isUntouched }) => isUntouched) && (await pastGames()).length === 0;
  return () => isEmpty && h("p", { class: "card" }, t("safari-offer"), " ", h("a", { href: backupAddress() }, t("safari-offer-link")));
}

export const safariWarning = () => IS_INSTALLED === false && h("p", { class: "note" }, t("safari-warning"));

/** For the backup, beside Download all and Import games. */
export function wayAcross() {
  if (!IS_INSTALLED) return safariWarning;
  const [state, set] = store({ pasted: "" });
  const open = () => {
    const link = state.pasted.trim();
    if (link.startsWith(`${location.origin}/`)) go(link);
    else notify(msg("safari-other-link", { origin: location.origin }));
  };
  return () => {
    const pasted = input(state.pasted, (text) => set({ pasted: text }), { inputmode: "url", autocomplete: "off", required: true });
    return h(
      "section",
      { class: "card controls" },
      h("h2", {}, t("safari-title")),
      h("p", {}, t("safari-steps")),
      shareLink(t("safari-link"), new URL(backupAddress(), location.href).href),
      h("p", {}, t("safari-paste", { server: HAS_SERVER ? "yes" : "no" })),
      form(open, { class: "controls" }, field(t("safari-pasted"), pasted), h("button", {}, t("safari-open"))),
    );
  };
}
