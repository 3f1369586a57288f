import { basename } from "node:path";
import type { Ecosystem } from "../contract/ecosystem.ts";
import { pathVariable, userFolder } from "../host/folders.ts";
import { commands } from "./commands.ts";
import { output } from "./output.ts";
import { buildSteps, stepsIn } from "./steps.ts";

export const zig: Ecosystem = {
  name: "zig",
  source: {
    extensions: ["zig"],
    lineComment: "//",
    hasInlineTests: true,
    testLines: { declares: /^\s*test (?:"|\w+ \{)/, skips: /\berror\.SkipZigTest\b/ },
    readsEnvironment: /\bgetEnv(?:VarOwned|Map)\b|\bposix\.getenv\b/,
    missingName: [/\b(?:undeclared identifier|has no member named|no field or member function named) '(\w+)'/g],
  },
  commands,
  taskRunners: [buildSteps],
  output,
  manifests: {
    names: ["build.zig"],
    toolSettings: /build\.zig\.zon/,
    async command(kind, project, folder) {
      if (kind === "lint") return undefined;
      if (kind !== "test") return ["zig", "build"];
      const { names } = await stepsIn(project, `${folder}/build.zig`.replace(/^\.\//, ""));
      return names.has("test") ? ["zig", "build", "test", "--summary", "all"] : undefined;
    },
  },
  checks: async () => ({
    tools: [{ commands: ["zig fmt"], reports: ["--check"], onlyLists: true }],
    spans: async () => false,
  }),
  facts: async () => (await import("./facts.ts")).facts,
  toolchain: {
    programs: ["zig"],
    variables: ["ZIG_GLOBAL_CACHE_DIR", "ZIG_LIB_DIR"],
    homes: () => [{ folder: pathVariable("ZIG_GLOBAL_CACHE_DIR") ?? userFolder.cache("zig"), needsWrites: true }],
    // The project's own cache also remembers which tests passed, and knows nothing of the files that they read.
    remakes: (path) => [".zig-cache", "zig-cache", "zig-out"].includes(basename(path)),
    kindOfIgnored: (path, source) => (source === path && basename(path) === "zig-pkg" ? "dependencies" : undefined),
  },
  vocabulary: { programs: { common: ["zig"] }, files: { data: ["zon"], localFolders: ["zig-out", ".zig-cache"] } },
};
