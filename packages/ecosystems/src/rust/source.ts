import type { Source } from "../contract/source.ts";

export const source: Source = {
  extensions: ["rs"],
  lineComment: "//",
  folderModules: ["mod", "lib", "main"],
  testFiles: /(?:test[-_][^/]*|tests?|[^/]*[._-](?:tests?|spec))\.rs/,
  readsEnvironment: /\benv::var\b/,
  missingName: [
    /(?:cannot find [\w ,]{1,99}|no [\w ]{1,99} named|unresolved imports?|has no field named|no field) `(?:\w+::)*(\w+)`/g,
  ],
};
