import { basename } from "node:path";
import { words } from "../commands/arguments.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import { realPathOf } from "../host/disk.ts";
import { pathVariable, userFolder } from "../host/folders.ts";
import { commands } from "./commands.ts";
import { manifests } from "./manifests.ts";
import { output } from "./output.ts";

/** Swift and Xcode. */
export const swift: Ecosystem = {
  name: "swift",
  source: {
    extensions: ["swift"],
    lineComment: "//",
    isLikeC: true,
    folderIsPackage: true,
    importLine: /^(?:@testable )?import\s/,
    testLines: { declares: /@Test\b|\bfunc test[A-Z_]/, skips: /\bXCTSkip|\.disabled\(|\bXCTExpectFailure\b/ },
    testFiles: /[^/]{0,255}Tests?\.swift/,
    testHelpers: /Tests\/\w{1,200}Tests\/.+/,
    readsEnvironment: /\bprocessInfo\.environment\b/,
    missingName: [/\b(?:cannot find (?:type )?|has no member )'(\w+)'/g],
    suppressions: [{ kinds: ["lint"], pattern: /\/\/ ?swiftlint:disable\b.*/g }],
  },
  commands,
  output,
  manifests,
  checks: async () => (await import("./checks.ts")).checks,
  facts: async () => (await import("./facts.ts")).facts,
  toolchain: {
    programs: ["swift"],
    variables: words("DEVELOPER_DIR SDKROOT SWIFTLY_HOME_DIR SWIFTLY_TOOLCHAINS_DIR"),
    homes: () => [
      // The tools in an application's developer folder load frameworks from beside it.
      ...[pathVariable("DEVELOPER_DIR"), realPathOf("/var/db/xcode_select_link")].flatMap((folder) =>
        folder ? { folder: folder.replace(/(?<=\.app)\/Contents\/Developer\/?$/, "") } : [],
      ),
      { folder: pathVariable("SWIFTLY_HOME_DIR") ?? userFolder.data("swiftly") },
    ],
    // `.build` has the checkouts of the dependencies, beside what was compiled from them.
    kindOfIgnored: (path, source) =>
      source === path && [".build", "Pods"].includes(basename(path)) ? "dependencies" : undefined,
  },
  vocabulary: {
    programs: { common: ["swift", "xcodebuild"] },
    files: { code: ["m", "mm"], data: ["plist"], localFolders: [".build", "DerivedData"], foreignFolders: ["Pods"] },
  },
};
