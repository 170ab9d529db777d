// Handing text on to a friend.

import { button, h } from "./dom.js";
import { notify } from "./shell.js";

/**
 * Buttons that copy what `field` holds, and share it where the device can.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} noun What it holds, such as `link`.
 * @param {ShareData} data
 */
export function copyButtons(field, noun, data) {
  const copy = async () => {
    field.select();
    // The clipboard's own interface is withheld from pages on plain HTTP.
    const writing = navigator.clipboard?.writeText(field.value).then(() => true, () => false);
    const isCopied = (await writing) || document.execCommand("copy");
    notify(isCopied ? `The ${noun} is copied.` : `Copy the selected ${noun}.`);
  };
  const share = () => navigator.share(data).catch(() => {});
  return h("div", { class: "actions" }, button(`Copy ${noun}`, copy), "share" in navigator && button("Share", share));
}
