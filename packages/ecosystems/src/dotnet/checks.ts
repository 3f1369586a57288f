import { words } from "../commands/arguments.ts";
import type { CheckSupport } from "../contract/checks.ts";
import { fromScratch } from "./commands.ts";

const format = { reports: ["--verify-no-changes"], settings: /\.editorconfig/ };

export const checks: CheckSupport = {
  tools: [
    { commands: ["dotnet test"], drops: words("--logger= -l= --collect=") },
    { commands: ["dotnet format whitespace", "dotnet format"], ...format },
  ],
  // A run gets no earlier step's output, so each command restores and builds for itself.
  adapt: async (argv) => (argv[0] === "dotnet" ? fromScratch(argv) : undefined),
};
