import type { Source } from "../contract/source.ts";

export const source: Source = {
  extensions: ["js", "jsx", "cjs", "mjs", "ts", "tsx", "cts", "mts"],
  relatedExtensions: ["vue", "svelte", "astro"],
  lineComment: "//",
  folderModules: ["index"],
  testFiles: /(?:test[-_][^/]*|tests?|[^/]*[._-](?:tests?|spec))\.[cm]?[jt]sx?/,
  testHelpers: /(?:(?:jest|vitest)[.-]setup|setupTests)\.\w+/,
  readsEnvironment: /\b(?:process\.env|import\.meta\.env)\b/,
  missingName: [
    /(?<![\w$])([\w$]+)'?\)? is not (?:a function|a constructor|defined)|(?:export named|Named export) '([\w$]+)'/g,
    /(?:Cannot find module|Failed to (?:load url|resolve import)) ['"]?(?:\S*\/)?([\w$]+)|no exported member '(\w+)'/g,
  ],
};
