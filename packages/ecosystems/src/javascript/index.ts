import type { Ecosystem } from "../contract/ecosystem.ts";
import { commands } from "./commands.ts";
import { manifests } from "./manifests.ts";
import { output } from "./output/index.ts";
import { reruns } from "./reruns.ts";
import { source } from "./source.ts";
import { taskRunners } from "./task-runners.ts";
import { toolchain } from "./toolchain.ts";
import { vocabulary } from "./vocabulary.ts";

/** JavaScript and TypeScript. */
export const javascript: Ecosystem = {
  name: "javascript",
  facts: async () => (await import("./facts.ts")).facts,
  checks: async () => (await import("./checks/index.ts")).checks,
  source,
  syntax: { load: async () => (await import("./syntax/index.ts")).syntax },
  commands,
  taskRunners,
  output,
  reruns,
  manifests,
  toolchain,
  vocabulary,
  tests: {
    runners: ["vitest", "jest", "node:test", "mocha"],
    load: async () => (await import("./tests/index.ts")).tests,
  },
  editing: async () => (await import("./editing/index.ts")).editing,
  coverage: async () => (await import("./coverage/index.ts")).coverage,
  reach: async () => (await import("./reach/index.ts")).reach,
  install: async () => (await import("./install/index.ts")).installer,
};
