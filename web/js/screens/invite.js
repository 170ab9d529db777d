// Before the first shot: the invitation until a friend comes, and then how they are getting on.

import { ask } from "../api.js";
import { reasonFor } from "../frame.js";
import { askFirst, marked, menuItem, shareLink } from "../parts/controls.js";
import { store } from "../store.js";
import { msg, sentences, t } from "../text.js";
import { classes, h } from "../view.js";

/** @import { Room } from "../types.js" */
/** @import { Invitation, PlayerShown, Value } from "../wire.js" */

/** @param {Room} room */
export function invitePanel(room) {
  const { id } = room.seat;
  const [state, set] = store({ invitation: /** @type {Invitation | null} */ (null), fault: /** @type {Value | null} */ (null) });
  if (!room.state.opponent) {
    ask("invitation", null, { seat: { id, token: "" } }).then((invitation) => set({ invitation }), (error) => set({ fault: reasonFor(error) }));
  }
  return () => {
    const [{ opponent, device }, { invitation, fault }] = [room.state, state];
    const progress = opponent && !opponent.level && !device && progressOf(opponent);
    const parts = invitation ? invitationParts(id, invitation) : fault !== null && h("p", {}, sentences([fault, msg("page-invite-failed")]));
    return h(
      "div",
      { class: classes("friend", opponent && !progress && "empty") },
      !opponent && h("section", { class: "card invite" }, parts),
      h("p", { class: "company", role: "status" }, progress),
    );
  };
}

/** @type {(room: Room) => import("../view.js").Child} */
export const leaveItem = ({ act }) => menuItem("flag", t("page-leave"), () => askFirst(t("page-leave"), t("page-leave-question"), () => act("leave")));

/** @param {PlayerShown} player */
function progressOf({ name, present, ready }) {
  if (ready) return present ? t("page-friend-ready", { name }) : t("page-friend-ready-but-away", { name });
  return present ? t("page-friend-placing", { name }) : t("page-friend-away", { name });
}

/**
 * @param {string} id
 * @param {Invitation} invitation
 */
function invitationParts(id, { link, localOnly }) {
  const advice = msg("page-invite-local-only", { flag: `--listen 0.0.0.0:${location.port || 80}` });
  return [
    h("img", { src: `/api/games/${id}/qr.svg`, alt: t("page-invite-code"), width: 164, height: 164 }),
    h("h2", {}, t("page-invite")),
    shareLink(t("page-invite-link"), link),
    localOnly && h("p", { class: "note" }, marked(advice, "flag", "code")),
  ];
}
