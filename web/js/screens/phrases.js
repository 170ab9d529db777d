// The set phrases that friends can send each other.

import { icon } from "../art/icons.js";
import { closeDialog, openDialog } from "../frame.js";
import { button, marked } from "../parts/controls.js";
import { say, t } from "../text.js";
import { classes, h } from "../view.js";

/** @import { Room } from "../types.js" */

/** The friend's latest, which stays until their next. @param {Room} room */
export function friendsPhrase({ state: { said, opponent } }) {
  const latest = said.find(({ yours }) => !yours);
  if (!latest) return null;
  const [before, phrase, after] = marked(latest.message, "phrase", "span");
  return h("span", { key: opponent?.phrases, class: "said" }, h("span", { class: "speaker" }, before), phrase, after);
}

/** @param {Room} room */
export function choosePhrase({ phrases, act }) {
  openDialog(() => {
    const choices = phrases.map(({ name, text }) =>
      button(say(text), () => {
        closeDialog();
        act({ say: name });
      }),
    );
    return { title: t("page-say"), body: h("div", { class: "phrases" }, choices) };
  });
}

/** It shows what the friend has said, so that a tap on that answers it. @param {Room} room */
export function sayButton(room) {
  const heard = friendsPhrase(room);
  const label = [icon("speech"), h("span", { class: heard ? "unseen" : undefined }, t("page-say")), heard];
  return button(label, () => choosePhrase(room), { class: classes("say", heard && "heard"), "aria-haspopup": "dialog" });
}
