import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "build-*/"] },
  js.configs.recommended,
  {
    rules: {
      curly: "error",
      eqeqeq: "error",
      "max-lines-per-function": ["error", 80],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["tools/ports/web/**"], languageOptions: { globals: globals.browser } },
  // The tests run under Node, and send some of their functions into a page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } } },
];
