import type { Ecosystem } from "../contract/ecosystem.ts";
import { commands } from "./commands.ts";
import { manifests } from "./manifests.ts";
import { output } from "./output/index.ts";
import { reruns } from "./reruns.ts";
import { source } from "./source.ts";
import { mix } from "./tasks.ts";
import { toolchain } from "./toolchain.ts";
import { vocabulary } from "./vocabulary.ts";

export const elixir: Ecosystem = {
  name: "elixir",
  source,
  syntax: {
    grammars: { elixir: () => import("@ast-grep/lang-elixir") },
    load: async () => (await import("./syntax.ts")).syntax,
  },
  commands,
  taskRunners: [mix],
  output,
  reruns,
  manifests,
  toolchain,
  checks: async () => (await import("./checks.ts")).checks,
  coverage: async () => (await import("./checks.ts")).coverage,
  tests: { runners: ["exunit"], load: async () => (await import("./tests/index.ts")).tests },
  reach: async () => (await import("./reach.ts")).reach,
  facts: async () => (await import("./facts.ts")).facts,
  vocabulary,
};
