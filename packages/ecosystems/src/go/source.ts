import type { Source } from "../contract/source.ts";

export const source: Source = {
  extensions: ["go"],
  lineComment: "//",
  testFiles: /[^/]{0,255}_test\.go/,
  readsEnvironment: /\bos\.(?:Getenv|LookupEnv)\b/,
  reachesMachine: /\b(?:User(?:Home|Config|Cache)Dir|os\.Hostname|IsTerminal)\b/,
  reachesNetwork: /\bhttp\.Get\(\s*["`]https?:/,
  importLine: /^import\b/,
  folderIsPackage: true,
  importsFolders: true,
  generatedFiles: /\.pb\.go/,
  suppressions: [
    { kinds: ["lint"], pattern: /\/\/ ?(?:nolint|lint:(?:file-)?ignore)\b.*/g },
    // Deeper in a test, a skip has a condition.
    { kinds: ["test"], pattern: /(?<=^\t)t\.Skip(?:f|Now)?\(.*\)$/gm },
  ],
  testLines: {
    declares: /\bfunc (?:Test|Fuzz|Example)|\bt\.Run\(/,
    skips: /go:build/,
    asserts: /\bt\.(?:Error|Fatal)f?\(/,
    rigs: /\bpanic\b/,
  },
  testAdvice: { first: "`go test`", rule: "In Go, use the package of the folder and test names that are not taken." },
  missingName: [/undefined: (?:\w+\.)?(\w+)|has no field or method (\w+)|unknown field (\w+)/g],
};
