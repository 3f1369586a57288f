import { words } from "../commands/arguments.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import { commands } from "./commands.ts";
import { manifests } from "./manifests.ts";
import { output } from "./output.ts";
import { toolchain } from "./toolchain.ts";

/** Dart and Flutter. */
export const dart: Ecosystem = {
  name: "dart",
  source: {
    extensions: ["dart"],
    lineComment: "//",
    importLine: /^import\s/,
    testLines: { declares: /\btest(?:Widgets)?\(/ },
    testFiles: /[^/]{0,255}_test\.dart/,
    generatedFiles: /\.(?:g|freezed|mocks)\.dart/,
    readsEnvironment: /\bPlatform\.environment\b|\.fromEnvironment\(/,
    missingName: [/\b(?:(?:Method|Member) not found: |Undefined name |The (?:method|getter) )'(?:\w+\.)?(\w+)'/g],
    suppressions: [{ kinds: ["lint", "typecheck"], pattern: /\/\/ ?ignore(?:_for_file)?: .*/g }],
  },
  commands,
  output,
  manifests,
  toolchain,
  checks: async () => (await import("./checks.ts")).checks,
  facts: async () => (await import("./facts.ts")).facts,
  vocabulary: {
    programs: { common: ["dart", "flutter"] },
    files: { localFolders: [".dart_tool"] },
    packages: { wellKnown: words("riverpod flutter_bloc go_router freezed mocktail") },
  },
};
