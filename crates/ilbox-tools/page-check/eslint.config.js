// Run from `crates/`, so that it covers the pages' sources as well as this one.
import css from "@eslint/css";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";

export default defineConfig([
  {
    files: ["**/*.js"],
    plugins: { js },
    extends: ["js/recommended"],
    rules: {
      // The type checker knows which names exist.
      "no-undef": "off",
      "no-var": "error",
      "prefer-const": "error",
      eqeqeq: "error",
    },
  },
  {
    files: ["ilbox-tools/src/**/page/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      // What one script declares at its top level, the others use.
      "no-unused-vars": ["error", { vars: "local" }],
    },
  },
  {
    files: ["**/page/*.js"],
    rules: {
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map((property) => ({
          property,
          message: "Text from the program must stay text.",
        })),
      ],
    },
  },
  {
    files: ["**/*.css"],
    plugins: { css },
    language: "css/css",
    extends: ["css/recommended"],
    rules: {
      "css/use-baseline": ["error", { available: 2023, allowProperties: ["accent-color"] }],
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
    },
  },
]);
