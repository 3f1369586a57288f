import { isBuiltin } from "node:module";
import type { Source } from "../contract/source.ts";

export const source: Source = {
  extensions: ["js", "jsx", "cjs", "mjs", "ts", "tsx", "cts", "mts"],
  relatedExtensions: ["vue", "svelte", "astro"],
  lineComment: "//",
  folderModules: ["index"],
  testFiles: /[^/]{0,255}[._](?:test|spec)\.[cm]?[jt]sx?/,
  otherTestFiles: /(?:test[-_][^/]{0,255}|tests?|[^/]{0,255}[._-](?:tests?|spec))\.[cm]?[jt]sx?/,
  testHelpers: /(?:(?:jest|vitest)[.-]setup|setupTests)\.\w+/,
  readsEnvironment: /\b(?:process\.env|import\.meta\.env)\b/,
  loadsEnvironment: /\bloadEnvFile\b/,
  reachesMachine: /\b(?:homedir|isTTY|os\.hostname|os\.userInfo)\b/,
  reachesNetwork: /\b(?:fetch|axios\.\w+)\(\s*["'`]https?:/,
  importLine: /^import\b|\bfrom ["']|\b(?:require|import)\(/,
  // A polyfill such as `buffer` can go while its imports stay.
  providesModule: (line, module) => line.includes(`"${module}":`) && !isBuiltin(module),
  constructorName: "constructor",
  commentDirectives: /sourceMappingURL|@(?=jsx|flow)/,
  typeFiles: /\.d\.[cm]?ts$/,
  compilerSettings: /[jt]sconfig[\w.-]*\.json|biome\.jsonc?/,
  suppressions: [
    {
      kinds: ["typecheck", "build"],
      pattern:
        /\/\/ ?@ts-(?:ignore|expect-error|nocheck)\b.*|\/\*{1,2} ?@ts-(?:ignore|expect-error|nocheck)\b[^*]{0,300}\*\//g,
    },
    {
      kinds: ["lint"],
      pattern:
        /\/\/ ?(?:(?:es|ox)lint-disable|biome-ignore|deno-lint-ignore)\b.*|\/\* ?(?:(?:es|ox)lint-(?:dis|en)able|biome-ignore)\b[^*]{0,300}\*\//g,
    },
    {
      kinds: ["test"],
      pattern:
        /(?<=\b(?:it|test|describe|suite))\.(?:skip|fails|failing)(?=\(\s{0,40}["'`]|\.each)|(?<![\w.])x(?=(?:it|test|describe)\()|(?<=["'`], )\{ (?:skip|todo): (?:true|["'][^"'\n]{0,200}["']) \},/g,
    },
  ],
  testLines: {
    declares: /(?:\b(?:it|test|specify)|node:test["']\))(?:\.\w+){0,5}\s*[(`]/,
    skips: /\b(?:x(?:it|test|describe)|runIf)\b/,
    // In Mocha it switches off the tests of every other file too.
    focuses: /\b(?:it|test|describe|suite|context)\.only\b/,
    rigs: /\bspyOn\b/,
  },
  testSettings: {
    files: /(?:jest|vitest)\.(?:config|workspace)\.\w+|\.mocharc\.\w+/,
    sharedFiles: /vite\.config\.\w+/,
    lines: /jest|mocha/,
  },
  testAdvice: { first: "node:test" },
  missingModule: /Cannot find (?:module|package)|Failed to (?:load url|resolve import)/,
  missingName: [
    /(?<![\w$])([\w$]+)'?\)? is not (?:a function|a constructor|defined)|(?:export named|Named export) '([\w$]+)'/g,
    /(?:Cannot find module|Failed to (?:load url|resolve import)) ['"]?(?:\S*\/)?([\w$]+)|no exported member '(\w+)'/g,
  ],
};
