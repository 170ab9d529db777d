// What surrounds every screen: the title, notices, announcements and questions.

import { button, byId, fill, h } from "./dom.js";
import { addressOf } from "./host.js";
import { pressedButton } from "./taps.js";

const NOTICE_MS = 6000;
const ANNOUNCEMENTS_KEPT = 8;
let noticeTimer = 0;

/**
 * Replaces the screen. Focus goes to its heading, unless it is the first that the page shows.
 * @param {HTMLElement} element
 */
export function show(element) {
  const screen = byId("screen");
  const isFirst = !screen.querySelector("h1");
  fill(screen, element);
  screen.inert = false;
  document.querySelector("dialog")?.close();
  clearNotice();
  if (isFirst) return;
  scrollTo(0, 0);
  screen.querySelector("h1")?.focus({ preventScroll: true });
}

/** Takes no more input until the next screen is shown. */
export function freezeScreen() {
  byId("screen").inert = true;
}

/**
 * Gives `element` the letters typed while it is shown, even if nothing has the focus.
 * @param {HTMLElement} element
 * @param {(letter: string) => void} press In lower case.
 */
export function onLetter(element, press) {
  // One screen shows at a time, so each takes the place of the last.
  document.onkeydown = ({ key, altKey, ctrlKey, metaKey }) => {
    if (altKey || ctrlKey || metaKey || !element.isConnected || document.querySelector("dialog")) return;
    press(key.toLowerCase());
  };
}

/** @param {string} [text] */
export function heading(text) {
  return h("h1", { tabindex: -1 }, text);
}

/** @param {string} text */
export function setTitle(text) {
  document.title = `${text} · Battleship`;
}

/**
 * A screen with nothing to do but leave, or try again.
 * @param {string} title
 * @param {string} text
 * @param {boolean} [mayPass] Whether a reload could help.
 * @param {HTMLElement[]} ways Other places to go.
 */
export function showDeadEnd(title, text, mayPass = false, ...ways) {
  setTitle(title);
  const retry = mayPass && button("Try again", () => location.reload(), { class: "primary" });
  const leave = h("a", { class: retry ? "button" : "button primary", href: addressOf("") }, "Start a new game");
  show(h("section", { class: "card lone" }, heading(title), h("p", {}, text), retry, leave, ...ways));
}

/** For a page that was left open while the server was changed for another version. */
export function showReload() {
  const title = "The server has been updated";
  setTitle(title);
  const reload = button("Reload", () => location.reload(), { class: "primary" });
  show(h("section", { class: "card lone" }, heading(title), h("p", {}, "Reload to go on. Your game is safe."), reload));
}

/** @param {string} text */
export function notify(text) {
  fill(byId("notice"), h("p", {}, text));
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(clearNotice, NOTICE_MS);
}

export function clearNotice() {
  fill(byId("notice"));
}

/**
 * Says `text` to a screen reader alone.
 * @param {string} text
 */
export function announce(text) {
  const announcer = byId("announcer");
  announcer.append(h("p", {}, text));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstChild?.remove();
}

/**
 * Makes `work` fit for a button: while it runs the button shows so and ignores presses, and a failure is shown.
 * @template {unknown[]} Arguments
 * @param {(...given: Arguments) => Promise<void>} work
 * @returns {(...given: Arguments) => void}
 */
export function oneAtATime(work) {
  let isRunning = false;
  return (...given) => {
    if (isRunning) return;
    isRunning = true;
    const pressed = pressedButton();
    pressed?.setAttribute("aria-busy", "true");
    work(...given)
      .catch((error) => notify(reasonFor(error)))
      .finally(() => {
        isRunning = false;
        pressed?.removeAttribute("aria-busy");
      });
  };
}

/** @param {unknown} error */
export function reasonFor(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {string} question
 * @param {HTMLElement} answers
 */
export function showDialog(question, answers) {
  const dialog = h("dialog", { "aria-labelledby": "question", onclose: () => dialog.remove() });
  const title = h("h2", { id: "question" }, question);
  fill(dialog, title, answers);
  document.body.append(dialog);
  dialog.showModal();
  // With large text, focusing the first control scrolls past what should be read before it.
  if (dialog.scrollTop > 0) {
    title.tabIndex = -1;
    title.focus();
    dialog.scrollTop = 0;
  }
  return dialog;
}

/**
 * A button that asks `question` before it does something that cannot be undone.
 * @param {string} label
 * @param {string | (() => string)} question
 * @param {() => void} proceed
 */
export function carefulButton(label, question, proceed) {
  const ask = () => {
    const agree = () => {
      dialog.close();
      proceed();
    };
    const answers = [button("Cancel", () => dialog.close()), button(label, agree, { class: "primary" })];
    const dialog = showDialog(typeof question === "string" ? question : question(), h("div", { class: "actions" }, ...answers));
  };
  return button(label, ask, { class: "quiet" });
}
