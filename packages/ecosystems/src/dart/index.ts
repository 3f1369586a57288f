import { byPrefix, testFolders } from "../commands/by-prefix.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";

/** Dart and Flutter. */
export const dart: Ecosystem = {
  name: "dart",
  source: {
    extensions: ["dart"],
    lineComment: "//",
    importLine: /^import\s/,
    testLines: { declares: /\btest\(/ },
    testFiles: /[^/]{0,255}_test\.dart/,
    readsEnvironment: /\bPlatform\.environment\b/,
  },
  commands: {
    tools: [
      byPrefix(["dart test", "flutter test"], {
        kinds: ["test"],
        filters: ["-n", "--name", "--plain-name"],
        whole: testFolders,
        rewriting: ["--update-goldens"],
      }),
      byPrefix(["flutter build", "dart compile"], { kinds: ["build"] }),
    ],
  },
  manifests: { names: ["pubspec.yaml"], lockfiles: ["pubspec.lock"] },
  vocabulary: { programs: { common: ["dart", "flutter"] } },
};
