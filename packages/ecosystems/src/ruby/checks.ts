import { words } from "../commands/arguments.ts";
import type { CheckSupport } from "../contract/checks.ts";

const files = /\.rb$/;

export const checks: CheckSupport = {
  tools: [
    {
      commands: ["rubocop"],
      writes: words("-a -A --autocorrect --autocorrect-all"),
      drops: ["--format=", "-f="],
      settings: /\.rubocop.*\.yml/,
    },
    { commands: ["standardrb"], kind: "lint", writes: ["--fix"] },
  ],
  adapt: async (argv) => (argv.at(-1) === "rake" ? [...argv, "default"] : undefined),
  hooks: { rubocop: { command: "rubocop --force-exclusion", files } },
  parsers: [{ language: "Ruby", files, commandFor: async () => ["ruby", "-c"] }],
};
