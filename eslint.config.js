import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv", "client_demo/bundle"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "prefer-const": "error", "no-shadow": "error" } },
  {
    files: ["client_demo/web/**", "tests/browser/**"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["scripts/**", "bench/**"], languageOptions: { globals: globals.node } },
];
