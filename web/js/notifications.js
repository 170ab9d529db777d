// Calls a player back to a game, while a tab of the page is open behind others.

import { addressOf } from "./host.js";
import { prefer, preferences } from "./memory.js";
import { Refusal } from "./terms.js";

/** Browsers offer them only over HTTPS or on their own machine, and an iPhone only to an installed app. */
export const CAN_NOTIFY = "Notification" in window && isSecureContext;

export const isNotifying = () => CAN_NOTIFY && Notification.permission === "granted" && preferences().notify === true;

export async function toggleNotifying() {
  const notify = !isNotifying();
  if (notify && (await Notification.requestPermission()) !== "granted") {
    throw new Refusal(null, "this browser does not allow the page to notify you; its site settings can change that");
  }
  prefer({ notify });
}

/**
 * @param {string} id The game's. One notification stands for each, however many tabs call.
 * @param {string} text
 * @param {string} [body]
 */
export async function callBack(id, text, body) {
  if (!isNotifying() || document.hasFocus()) return;
  const address = new URL(addressOf(`g/${id}`), location.href).href;
  const options = { body, tag: id, icon: "/icon-192.png", data: address };
  try {
    new Notification(text, options).onclick = () => (location.href === address ? focus() : open(address));
  } catch {
    // Android lets only a service worker show one.
    await (await navigator.serviceWorker.getRegistration())?.showNotification(text, options);
  }
}
