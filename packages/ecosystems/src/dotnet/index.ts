import { byPrefix, compiled } from "../commands/by-prefix.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import { readDotnet } from "./output.ts";

export const dotnet: Ecosystem = {
  name: "dotnet",
  source: {
    extensions: ["cs"],
    lineComment: "//",
    isLikeC: true,
    folderIsPackage: true,
    importLine: /^using [\w.]+;/,
    testFiles: /[^/]{0,255}Tests?\.cs/,
    readsEnvironment: /\bGetEnvironmentVariable\b/,
  },
  commands: {
    spokenRunners: ["dotnet"],
    tools: [
      byPrefix("dotnet test", { kinds: ["test"], implies: compiled, filters: ["--filter"], prebuilt: ["--no-build"] }),
      byPrefix("dotnet build", { kinds: compiled }),
    ],
  },
  coverage: async () => ({
    inFull: async ({ argv, words }) =>
      words[0] === "dotnet" ? argv.filter((word) => word !== "--no-build") : undefined,
  }),
  output: { readers: [readDotnet], lacks: { dependency: [/error NU1\d+|NETSDK1004/], usage: [/error MSB10\d\d/] } },
  vocabulary: {
    programs: { common: ["dotnet"] },
    files: { code: ["fs", "razor", "cshtml"], data: ["csproj", "fsproj", "xaml", "sln"] },
  },
};
