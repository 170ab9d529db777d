// The offer of a rematch, and the answer to one.

import { isLocal } from "../local-game.js";
import { button } from "../parts/controls.js";
import { t } from "../text.js";
import { h } from "../view.js";

/** @param {import("../types.js").Room} room */
export function rematchControls(room) {
  const { seat, act, state: { you, opponent } } = room;
  // In this browser a rematch replaces the game, record and all.
  const offer = () => (isLocal(seat.id) ? room.collecting().then(() => act("rematch")) : act("rematch"));
  const name = opponent?.name ?? "";
  const status = opponent?.wantsRematch ? t("page-wants-rematch", { name }) : you.wantsRematch && t("page-rematch-waiting", { name });
  const rematch = you.wantsRematch ? button(t("page-withdraw"), () => act("withdraw"), { class: "large" }) : button(t("page-rematch"), offer, { class: "primary large" });
  return [h("p", { class: "offer", role: "status" }, status), rematch];
}
