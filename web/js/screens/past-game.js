// One game of the history: its review and its record.

import { recordName, saveFile } from "../files.js";
import { oneAtATime } from "../frame.js";
import { deletePastGame, pastGames, reviewRecord } from "../history.js";
import { addressOf } from "../host.js";
import { button, carefulButton, heading } from "../parts/controls.js";
import { getPreset } from "../presets.js";
import { go, openGame } from "../router.js";
import { say, t } from "../text.js";
import { resumePastGame } from "../transfer.js";
import { h } from "../view.js";
import { dailyResult } from "./daily-result.js";
import { reviewCard } from "./review.js";

/** @type {(seconds: number) => string} */
export const dateAndTime = (seconds) => new Date(1000 * seconds).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {import("../wire.js").Catalog} catalog
 * @param {import("../history.js").PastGame} game
 * @param {AbortSignal} signal
 * @returns {Promise<import("../frame.js").Screen>}
 */
export async function openPastGame(catalog, game, signal) {
  const { id, record, shown } = game;
  const card = shown?.summary.result ? reviewCard(await getPreset(catalog, shown.rules), signal) : null;
  const result = shown?.day && card ? dailyResult(shown.day, signal) : null;
  const review = oneAtATime(async () => card?.open((work) => result?.review(record, work) ?? pastGames().then(async (past) => (await reviewRecord(record, past, work)).review)));
  const goOn = oneAtATime(async () => shown && openGame(await resumePastGame({ ...game, shown }), signal));
  const remove = oneAtATime(async () => {
    await deletePastGame(id);
    signal.throwIfAborted();
    go(addressOf("history"), { replace: true });
  });
  const download = () => saveFile(shown ? recordName(shown.summary.kind, new Date(1000 * shown.summary.started)) : recordName("record"), record);
  signal.throwIfAborted();
  review();

  return () => {
    const title = shown ? say(shown.title) : t("history-unreadable");
    const about = shown ? t("history-when", { when: dateAndTime(shown.summary.started), result: shown.result }) : t("history-unreadable-advice");
    const actions = [
      card ? button(t("page-review"), review) : shown && button(t("history-go-on"), goOn, { class: "primary" }),
      button(t("page-download-record"), download),
      carefulButton(t("history-delete"), t("history-delete-question", { streak: shown?.summary.streakDay ? "yes" : "no" }), remove),
    ];
    const intro = h("div", { class: "intro" }, heading(title), h("p", { class: !shown && "problem" }, about));
    return { title, body: h("div", { class: "past-game" }, intro, h("div", { class: "actions" }, actions), result?.view(), card?.view()) };
  };
}
