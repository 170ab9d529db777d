// The player is ready, and the opponent is not.

import { board } from "../parts/board.js";
import { t } from "../text.js";
import { h } from "../view.js";
import { invitePanel, leaveItem } from "./invite.js";

/**
 * @param {import("../types.js").Room} room
 * @returns {import("../types.js").Stage}
 */
export function waitingStage(room) {
  const { preset } = room;
  const invite = invitePanel(room);
  const view = () => {
    const { opponent, fleet } = room.state;
    const title = !opponent ? t("page-waiting-for-friend") : opponent.ready ? t("page-starting") : t("page-waiting-for", { name: opponent.name });
    const body = h(
      "div",
      { class: "game setup" },
      room.bar({ headline: h("span", {}, title), last: () => leaveItem(room) }),
      invite(),
      h("div", { class: "fit own" }, board(preset, preset.shared ? t("page-hidden-fleet") : t("page-your-fleet"), { ships: fleet ?? [] })),
    );
    return { title, body };
  };
  return { view };
}
