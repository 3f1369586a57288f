import type { Ecosystem } from "../contract/ecosystem.ts";
import { commands, taskRunners } from "./commands.ts";
import { manifests } from "./manifests.ts";
import { output } from "./output/index.ts";
import { reruns } from "./reruns.ts";
import { source } from "./source.ts";
import { toolchain } from "./toolchain.ts";
import { vocabulary } from "./vocabulary.ts";

export const python: Ecosystem = {
  name: "python",
  facts: async () => (await import("./facts.ts")).facts,
  checks: async () => (await import("./checks.ts")).checks,
  source,
  syntax: {
    grammars: { python: () => import("@ast-grep/lang-python") },
    load: async () => (await import("./syntax.ts")).syntax,
  },
  commands,
  taskRunners,
  output,
  reruns,
  manifests,
  toolchain,
  vocabulary,
  tests: { runners: ["pytest"], load: async () => (await import("./tests/index.ts")).tests },
  editing: async () => (await import("./editing/index.ts")).editing,
  coverage: async () => (await import("./coverage.ts")).coverage,
  reach: async () => (await import("./reach/index.ts")).reach,
  install: async () => (await import("./install/index.ts")).installer,
};
