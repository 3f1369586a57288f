import type { Ecosystem } from "../contract/ecosystem.ts";
import { commands } from "./commands.ts";
import { manifests } from "./manifests.ts";
import { output } from "./output/index.ts";
import { reruns } from "./reruns.ts";
import { source } from "./source.ts";
import { toolchain } from "./toolchain.ts";
import { vocabulary } from "./vocabulary.ts";

export const rust: Ecosystem = {
  name: "rust",
  facts: async () => (await import("./facts.ts")).facts,
  checks: async () => (await import("./checks.ts")).checks,
  source,
  syntax: {
    grammars: { rust: () => import("@ast-grep/lang-rust") },
    load: async () => (await import("./syntax.ts")).syntax,
  },
  commands,
  output,
  reruns,
  manifests,
  toolchain,
  vocabulary,
  tests: { runners: ["cargo"], load: async () => (await import("./tests/index.ts")).tests },
  coverage: async () => (await import("./coverage.ts")).coverage,
  reach: async () => (await import("./reach.ts")).reach,
  install: async () => (await import("./install.ts")).installer,
};
