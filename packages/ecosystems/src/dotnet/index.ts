import { words } from "../commands/arguments.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import { commands, fromScratch } from "./commands.ts";
import { manifests } from "./manifests.ts";
import { output } from "./output/index.ts";
import { reruns } from "./reruns.ts";
import { toolchain } from "./toolchain.ts";

export const dotnet: Ecosystem = {
  name: "dotnet",
  source: {
    extensions: ["cs", "fs"],
    lineComment: "//",
    isLikeC: true,
    folderIsPackage: true,
    importLine: /^(?:using [\w.]+;|open [\w.]+$)/,
    testFiles: /[^/]{0,255}Tests?\.[cf]s/,
    testHelpers: /[\w.-]{1,200}\.(?:Unit|Integration)?Tests\/.+/,
    testLines: {
      declares: /\[<?(?:Fact|Theory|Test|TestCase|TestMethod)\b/,
      skips: /\bSkip ?= ?"|\[<?(?:Ignore|Explicit)\b/,
    },
    readsEnvironment: /\bGetEnvironmentVariable\b/,
    missingName: [/\b(?:The (?:type or namespace )?name|does not contain a definition for) '(\w+)'/g],
    suppressions: [{ kinds: ["lint", "build"], pattern: /#pragma warning disable\b.*/g }],
  },
  commands,
  output,
  reruns,
  manifests,
  toolchain,
  checks: async () => (await import("./checks.ts")).checks,
  facts: async () => (await import("./facts.ts")).facts,
  coverage: async () => ({
    inFull: async ({ argv, words }) => (words[0] === "dotnet" ? fromScratch(argv) : undefined),
  }),
  vocabulary: {
    programs: { common: ["dotnet"] },
    files: { code: ["razor", "cshtml", "vb"], data: words("csproj fsproj vbproj props targets xaml sln slnx") },
    packages: { wellKnown: words("xunit nunit mstest moq nsubstitute"), rivals: [words("xunit nunit mstest")] },
  },
};
