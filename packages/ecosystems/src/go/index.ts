import type { Ecosystem } from "../contract/ecosystem.ts";
import { commands } from "./commands.ts";
import { manifests } from "./manifests.ts";
import { output } from "./output/index.ts";
import { reruns } from "./reruns.ts";
import { source } from "./source.ts";
import { toolchain } from "./toolchain.ts";
import { vocabulary } from "./vocabulary.ts";

export const go: Ecosystem = {
  name: "go",
  checks: async () => (await import("./checks.ts")).checks,
  source,
  syntax: {
    grammars: { go: () => import("@ast-grep/lang-go") },
    load: async () => (await import("./syntax.ts")).syntax,
  },
  commands,
  output,
  reruns,
  manifests,
  toolchain,
  vocabulary,
  facts: async () => (await import("./facts.ts")).facts,
  tests: { runners: ["go"], load: async () => (await import("./tests/index.ts")).tests },
  coverage: async () => (await import("./coverage.ts")).coverage,
  reach: async () => (await import("./reach.ts")).reach,
  install: async () => (await import("./install.ts")).installer,
};
