import { readArguments, valuesOf, words } from "../commands/arguments.ts";
import { byPrefix, compiled } from "../commands/by-prefix.ts";
import type { Tool } from "../contract/commands.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import { realPathOf } from "../host/disk.ts";
import { pathVariable } from "../host/folders.ts";

const readActions = (args: readonly string[]) =>
  readArguments(args, words("-scheme -project -workspace -destination -configuration -sdk -target -derivedDataPath"));

const xcodebuild: Tool = {
  commands: ["xcodebuild"],
  recognise(args, name) {
    const { flags, operands } = readActions(args);
    if (valuesOf(flags, words("-list -version -help --version --help -showBuildSettings -showsdks")).length > 0)
      return undefined;
    const subset = [...flags.keys()].filter((flag) => /^-(?:only|skip)-testing/.test(flag));
    const tests = operands.includes("test");
    return {
      name,
      kinds: tests ? ["test"] : compiled,
      implies: tests ? compiled : [],
      subset,
      rewrites: false,
      silent: false,
    };
  },
  startsMore: (args) => !readActions(args).operands.every((action) => ["clean", "build", "test"].includes(action)),
};

export const swift: Ecosystem = {
  name: "swift",
  source: {
    extensions: ["swift"],
    lineComment: "//",
    isLikeC: true,
    folderIsPackage: true,
    importLine: /^import\s/,
    testLines: { declares: /@Test\b/ },
    testFiles: /[^/]{0,255}Tests?\.swift/,
    readsEnvironment: /\bprocessInfo\.environment\b/,
  },
  commands: {
    tools: [
      byPrefix("swift test", { kinds: ["test"], implies: compiled, filters: ["--filter"] }),
      byPrefix("swift build", { kinds: compiled }),
      byPrefix("swiftlint", { kinds: ["lint"], whole: ["lint"], rewriting: ["--autocorrect"] }),
      xcodebuild,
    ],
    mentions: { lint: ["swiftlint"], build: ["xcodebuild"] },
  },
  manifests: { names: ["Package.swift"], lockfiles: ["Package.resolved"] },
  toolchain: {
    variables: ["DEVELOPER_DIR", "SDKROOT"],
    // The tools in an application's developer folder load frameworks from beside it.
    homes: () =>
      [pathVariable("DEVELOPER_DIR"), realPathOf("/var/db/xcode_select_link")].flatMap((folder) =>
        folder ? { folder: folder.replace(/(?<=\.app)\/Contents\/Developer\/?$/, "") } : [],
      ),
  },
  vocabulary: {
    programs: { common: ["swift"] },
    files: { code: ["m", "mm"], data: ["plist"], foreignFolders: ["Pods"] },
  },
};
