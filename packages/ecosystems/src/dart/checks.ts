import { words } from "../commands/arguments.ts";
import type { CheckSupport } from "../contract/checks.ts";

export const checks: CheckSupport = {
  tools: [
    { commands: ["dart test", "flutter test"], drops: words("-r= --reporter= --machine"), settings: /dart_test\.yaml/ },
    { commands: ["dart analyze", "flutter analyze"], settings: /analysis_options\.yaml/ },
    {
      commands: ["dart format"],
      reports: ["--set-exit-if-changed"],
      drops: words("-o= --output="),
      adds: ["--output=none"],
    },
  ],
  // Each package has its own tests, but the analyzer looks at all that lie below.
  spans: async ([, verb]) => verb === "analyze",
  // Flutter would ask the registry first.
  async adapt([program = "", verb = "", ...args]) {
    const asks = program === "flutter" && ["test", "analyze"].includes(verb) && !args.includes("--no-pub");
    return asks ? [program, verb, "--no-pub", ...args] : undefined;
  },
};
