import { h } from "../dom.js";
import { preferences } from "../memory.js";

/** @param {import("../wire.js").Catalog} catalog */
export function nameField({ longestName }) {
  const input = h("input", { maxlength: longestName, autocomplete: "nickname", value: preferences().name });
  return { input, element: h("label", { class: "field" }, "Your name", input) };
}
