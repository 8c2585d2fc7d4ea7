// Paths are relative to the repository's root, where .ci/run runs ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["book/src/widgets/recorded/", "book/src/editor/ace/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["book/**/*.js", "src/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: {
      // The scripts share one scope, and tsc checks every name in it.
      "no-undef": "off",
      "no-restricted-syntax": [
        "error",
        {
          selector: "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]",
          message: "What a reader types must stay text.",
        },
      ],
    },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
