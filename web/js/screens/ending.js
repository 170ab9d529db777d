// What a finished game offers: a rematch, the review, the record, and proof that no ship moved.

import { getRecord, getReview } from "../api.js";
import { button, fill, h, setText } from "../dom.js";
import { saveFile } from "../files.js";
import { isLocal } from "../local-game.js";
import { keptGame } from "../memory.js";
import { isSealIntact, sealedText } from "../seal.js";
import { oneAtATime } from "../shell.js";
import { recordName } from "../words.js";
import { reviewCard } from "./review.js";

/** @import { Table, View } from "../types.js" */
/** @import { GameShown, Snapshot, VerdictShown } from "../wire.js" */

/**
 * @param {Table} table
 * @returns {View & {below: HTMLElement}} `below` goes under the boards.
 */
export function endingView(table) {
  const { seat, preset, act } = table;
  const rematch = button("Rematch", () => act("rematch"), { class: "primary" });
  const withdraw = button("Withdraw offer", () => act("withdraw"));
  const status = h("p", { role: "status" });
  const review = reviewCard(preset);
  const seal = h("details", { class: "seal" });

  const openReview = oneAtATime(async () => {
    const opening = review.open((signal) => getReview(seat, signal));
    review.focus();
    await opening;
    review.focus();
  });
  const download = oneAtATime(async () => saveFile(recordName(preset.kind), await getRecord(seat)));

  const buttons = [rematch, withdraw, button("Review", openReview), button("Download record", download)];
  const element = h("div", { class: "actions ending" }, ...buttons, status);
  return {
    element,
    below: h("div", {}, review.element, seal),
    update(state) {
      const { game, you } = state;
      element.hidden = !game?.end;
      if (!game) return;
      const hadFocus = [rematch, withdraw].some((it) => it === document.activeElement);
      [rematch.hidden, withdraw.hidden] = [you.wantsRematch, !you.wantsRematch];
      if (hadFocus) (you.wantsRematch ? withdraw : rematch).focus({ preventScroll: true });
      setText(status, rematchStatus(state));
      // A seal shows that a server did not cheat one player.
      seal.hidden = isLocal(seat.id) || state.device !== null;
      const hash = keptGame(seat.id)?.seal?.hash ?? game.seal;
      const stage = game.end ? "opened" : "sealed";
      if (seal.dataset.stage === stage) return;
      seal.dataset.stage = stage;
      fill(seal, ...(game.end ? openedSeal(table, hash, game, game.end) : closedSeal(hash)));
    },
  };
}

/** @param {Snapshot} state */
function rematchStatus({ you, opponent }) {
  if (opponent?.wantsRematch) return `${opponent.name} wants a rematch.`;
  return you.wantsRematch ? `Waiting for ${opponent?.name} to agree.` : "";
}

/** @param {string} hash */
function closedSeal(hash) {
  const text = "This is its salted SHA-256. At the end, this page checks the fleet against it.";
  return [h("summary", {}, "The hidden fleet is sealed"), h("p", {}, text), h("code", {}, hash)];
}

/**
 * @param {Table} table
 * @param {string} hash
 * @param {GameShown} game
 * @param {VerdictShown} end
 */
function openedSeal({ preset }, hash, { log }, end) {
  return [
    isSealIntact(preset, hash, log, end)
      ? h("summary", {}, "Seal checked: no ship moved")
      : h("summary", { class: "wrong" }, "Seal broken: this is not the fleet that you fired at"),
    h("p", {}, "The hash that this browser was first given:"),
    h("code", {}, hash),
    h("p", {}, "To work it out yourself:"),
    h("code", {}, `printf %s '${sealedText(end)}' | sha256sum`),
  ];
}
