// Proof that a server moved no ship: the hidden fleet's hash before the game, checked after it.

import { openDialog } from "../frame.js";
import { isLocal } from "../local-game.js";
import { keptGame } from "../memory.js";
import { menuItem } from "../parts/controls.js";
import { isSealIntact, sealedText } from "../seal.js";
import { t } from "../text.js";
import { h } from "../view.js";

/** @import { Room } from "../types.js" */

/** It shows that a server did not cheat one player. @type {(room: Room) => boolean} */
const isSealed = ({ seat, state: { game, device, day } }) => Boolean(game) && !isLocal(seat.id) && !device && !day;

/** @type {(room: Room) => string} */
const hashOf = ({ seat, state }) => keptGame(seat.id)?.seal?.hash ?? state.game?.seal ?? "";

/** @param {Room} room */
export function isSealBroken(room) {
  const { game, log } = room.state;
  return isSealed(room) && Boolean(game?.end && !isSealIntact(room.preset, hashOf(room), log, game.end));
}

/** @param {Room} room */
export function fairPlayItem(room) {
  const dialog = () => {
    const end = room.state.game?.end;
    const verdict = isSealBroken(room) ? h("p", { class: "problem" }, t("page-seal-broken")) : h("p", {}, end ? t("page-seal-intact") : t("page-sealed"));
    const command = end && [h("p", { class: "note" }, t("page-seal-command")), h("code", {}, `printf %s '${sealedText(end)}' | sha256sum`)];
    return { title: t("page-fair-play"), body: h("div", { class: "seal" }, verdict, h("p", { class: "note" }, t("page-seal-hash")), h("code", {}, hashOf(room)), command) };
  };
  return isSealed(room) && menuItem("shield", t("page-fair-play"), () => openDialog(dialog));
}
