import js from "@eslint/js";
import globals from "globals";
import layers from "./scripts/layers.js";

export default [
  { ignores: [".venv", "client_demo/bundle"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "prefer-const": "error", "no-shadow": "error" } },
  {
    files: ["client_demo/web/**", "tests/browser/**"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["client_demo/web/**/*.js"],
    plugins: { client: { rules: { layers } } },
    rules: { "client/layers": "error" },
  },
  {
    files: ["client_demo/web/**/*.js"],
    ignores: ["client_demo/web/routes.js", "client_demo/web/cards/choice.js"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "ImportExpression", message: "Each import() splits the bundle further." },
      ],
    },
  },
  { files: ["scripts/**", "bench/**"], languageOptions: { globals: globals.node } },
];
