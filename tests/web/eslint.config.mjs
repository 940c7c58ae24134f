import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["web/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["examples/**/*.mjs"], languageOptions: { globals: globals.node } },
  // The tests run in Node, and hand some of their functions to the page.
  { files: ["tests/web/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
