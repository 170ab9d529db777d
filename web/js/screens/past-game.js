// One game of the history: its review and its record.

import { getPreset } from "../api.js";
import { button, h } from "../dom.js";
import { saveFile } from "../files.js";
import { deletePastGame, reviewPastGame } from "../history.js";
import { addressOf } from "../host.js";
import { carefulButton, heading, oneAtATime, setTitle, show } from "../shell.js";
import { dateAndTime, presetTitle, recordName } from "../words.js";
import { reviewCard } from "./review.js";

/**
 * @param {import("../wire.js").Catalog} catalog
 * @param {import("../history.js").PastGame} game
 */
export async function showPastGame(catalog, game) {
  const { id, kind, players, result, started, record, digest } = game;
  const card = digest && reviewCard(await getPreset(catalog, digest.rules));
  const review = oneAtATime(async () => card?.open((signal) => reviewPastGame(game, signal)));
  const remove = oneAtATime(async () => {
    await deletePastGame(id);
    location.replace(addressOf("history"));
  });
  const actions = h(
    "div",
    { class: "actions" },
    card && button("Review", review),
    button("Download record", () => saveFile(recordName(kind, new Date(1000 * started)), record)),
    carefulButton("Delete", "Delete this game for good?", remove),
  );
  const title = `${presetTitle(kind)} ${players}`;
  const intro = h("div", { class: "intro" }, heading(title), h("p", {}, `${dateAndTime(started)}: ${result}.`));
  const unreadable = !card && h("p", { class: "problem" }, "This version of the page cannot read the record.");
  setTitle(title);
  show(h("div", { class: "past-game" }, intro, actions, unreadable, card?.element));
  review();
}
