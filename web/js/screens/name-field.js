import { h } from "../dom.js";

/**
 * @param {import("../wire.js").Catalog} catalog
 * @param {string} label
 * @param {string} [value]
 */
export function nameField({ longestName }, label, value) {
  const input = h("input", { maxlength: longestName, autocomplete: "nickname", value });
  return { input, element: h("label", { class: "field" }, label, input) };
}
