import type { CheckSupport } from "../contract/checks.ts";

const files = /\.swift$/;

export const checks: CheckSupport = {
  tools: [
    {
      commands: ["swiftlint"],
      writes: ["--fix", "--autocorrect"],
      drops: ["--reporter="],
      settings: /\.swiftlint\.ya?ml/,
    },
    { commands: ["swiftformat"], reports: ["--lint"], settings: /\.swiftformat/ },
  ],
  hooks: { swiftlint: { command: "swiftlint lint", files }, swiftformat: { command: "swiftformat", files } },
  actions: { "norio-nomura/action-swiftlint": ({ args = "" }) => ({ script: `swiftlint ${args}` }) },
  // The package manager's own sandbox cannot start inside another.
  async adapt([program = "", verb = "", ...args]) {
    if (program !== "swift" || !["build", "test"].includes(verb)) return undefined;
    const kept = args.filter((arg) => arg !== "--skip-build" && arg !== "--disable-sandbox");
    return [program, verb, "--disable-sandbox", ...kept];
  },
};
