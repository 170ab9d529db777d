import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["engine/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Names must stay text: build elements with `h`.",
        })),
      ],
    },
  },
  { files: ["js/**"], languageOptions: { globals: globals.browser } },
  { files: ["sw.js"], languageOptions: { globals: { ...globals.serviceworker, EDITION: "readonly" } } },
  // Tests run in Node, and hand functions to the page to run there.
  { files: ["tests/**", "bench/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
