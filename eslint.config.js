import js from "@eslint/js";
import globals from "globals";

// Each of these would read a name or a game's text as markup.
const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  {
    rules: {
      curly: "error",
      eqeqeq: "error",
      "max-len": ["error", { code: 100, ignoreRegExpLiterals: true }],
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["host/web/pages/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...markupSinks.map((property) => ({ property, message: "Text must stay text." })),
      ],
    },
  },
  {
    // A test hands some of its functions to the browser to run.
    files: ["tests/**", "scripts/**"],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
  },
];
