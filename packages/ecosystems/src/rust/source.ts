import type { Source } from "../contract/source.ts";

export const source: Source = {
  extensions: ["rs"],
  lineComment: "//",
  folderModules: ["mod", "lib", "main"],
  testFiles: /[^/]{0,255}_tests?\.rs/,
  otherTestFiles: /(?:test[-_][^/]{0,255}|tests?|[^/]{0,255}[._-](?:tests?|spec))\.rs/,
  readsEnvironment: /\benv::var/,
  reachesMachine: /\b(?:home_dir|config_dir|is_terminal)\b/,
  importLine: /^use\s/,
  hasInlineTests: true,
  suppressions: [
    { kinds: ["lint", "build"], pattern: /#!?\[(?:allow|expect)\([^\]]{0,300}\]/g },
    { kinds: ["test"], pattern: /#\[ignore\b[^\]]{0,300}\]/g },
  ],
  testLines: {
    declares: /#\[(?:\w+::)?test\]/,
    skips: /#\[(?:ignore|cfg|should_panic)/,
    rigs: /\b(?:panic|unreachable)!/,
  },
  testAdvice: { first: "a Cargo integration test", rule: "In Rust, write an integration test under tests/." },
  missingName: [
    /(?:cannot find [\w ,]{1,99}|no [\w ]{1,99} named|unresolved imports?|has no field named|no field) `(?:\w+::)*(\w+)`/g,
  ],
};
