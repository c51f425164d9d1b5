import typescript from "typescript-eslint";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "MarkdownString"];

export default typescript.config(
  { ignores: ["out", "eslint.config.mjs"] },
  typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      complexity: ["error", 20],
      eqeqeq: "error",
      "max-len": ["error", 120],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": "error",
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "Text from a page or a program must stay text." })),
      ],
    },
  },
  {
    files: ["src/**"],
    ignores: ["src/cfabs/job.ts"],
    rules: {
      "no-restricted-imports": ["error", { name: "node:child_process", message: "Only a Job starts programs." }],
    },
  },
);
