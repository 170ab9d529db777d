// What a game with a distant friend has besides its boards: phrases, links and notifications.

import { lockOutOthers } from "../access.js";
import { ask } from "../api.js";
import { closeDialog, notify, oneAtATime, openDialog } from "../frame.js";
import { addressOf } from "../host.js";
import { keptGame } from "../memory.js";
import { CAN_NOTIFY, isNotifying, toggleNotifying } from "../notifications.js";
import { button, cancelButton, menuItem, shareLink, toggle } from "../parts/controls.js";
import { msg, say, t } from "../text.js";
import { h } from "../view.js";

/** @import { Room, RoomState } from "../types.js" */
/** @import { Child } from "../view.js" */

/** @type {(room: RoomState) => boolean} */
export const isWithFriend = ({ device, opponent, day }) => !device && !day && !opponent?.level;

/**
 * A link to the game before this round, if the history has it.
 * @param {string} id
 * @param {number} round
 */
export function gameBefore(id, round) {
  const { filed, filedAs } = keptGame(id) ?? {};
  return filedAs && filed === round - 1 && h("a", { class: "button", href: addressOf("history", { game: filedAs }) }, t("page-game-before"));
}

/** @param {Room} room */
export function sayButton({ phrases, act }) {
  const dialog = () => {
    const choices = phrases.map(({ name, text }) =>
      button(say(text), () => {
        closeDialog();
        act({ say: name });
      }),
    );
    return { title: t("page-say-question"), body: h("div", { class: "phrases" }, choices, cancelButton({ class: "quiet" })) };
  };
  return button(t("page-say"), () => openDialog(dialog), { "aria-haspopup": "dialog" });
}

/** @param {Room} room */
export function friendItems(room) {
  const { seat, signal } = room;
  const watch = oneAtATime(async () => {
    const links = await ask("links", null, { seat });
    if (!signal.aborted) openDialog(() => linkDialog(t("page-watch-link-title"), t("page-watch-link-advice"), links.watch));
  });
  const lockOut = oneAtATime(async () => {
    closeDialog();
    await lockOutOthers(seat);
    if (!signal.aborted) notify(msg("page-locked-others-out"));
  });
  const move = oneAtATime(async () => {
    const links = await ask("links", null, { seat });
    if (signal.aborted) return;
    openDialog(() => {
      const undo = [h("p", { class: "note" }, t("page-lock-out-question")), button(t("page-lock-out"), lockOut)];
      return linkDialog(t("page-seat-link-title"), t("page-seat-link-advice"), links.seat, qrCode(links.seatCode), undo);
    });
  });
  const toggleCalls = oneAtATime(toggleNotifying);

  return () => {
    return [
      menuItem("link", t("page-watch-link"), watch),
      menuItem("person", t("page-move-seat"), move),
      CAN_NOTIFY && toggle(t("page-notify-me"), isNotifying(), toggleCalls),
      gameBefore(seat.id, room.state.round),
    ];
  };
}

/**
 * @param {string} title
 * @param {string} words
 * @param {string} url
 * @param {Child} [code]
 * @param {Child} [more]
 */
function linkDialog(title, words, url, code, more) {
  const close = button(t("page-close"), closeDialog, { class: "primary" });
  return { title, body: h("div", { class: "link" }, h("p", {}, words), code, shareLink(title, url, close), more) };
}

/** @param {string[]} rows */
function qrCode(rows) {
  const d = rows.flatMap((row, y) => [...row.matchAll(/#+/g)].map(({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`)).join("");
  return h("svg", { viewBox: `0 0 ${rows.length} ${rows.length}`, role: "img", "aria-label": t("page-link-code") }, h("path", { d }));
}
