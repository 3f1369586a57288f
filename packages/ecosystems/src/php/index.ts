import type { Ecosystem } from "../contract/ecosystem.ts";
import { commands } from "./commands.ts";
import { composer } from "./composer.ts";
import { manifests } from "./manifests.ts";
import { output } from "./output/index.ts";
import { reruns } from "./reruns.ts";
import { source } from "./source.ts";
import { toolchain } from "./toolchain.ts";
import { vocabulary } from "./vocabulary.ts";

export const php: Ecosystem = {
  name: "php",
  checks: async () => (await import("./checks.ts")).checks,
  source,
  syntax: {
    grammars: { php: () => import("@ast-grep/lang-php") },
    load: async () => (await import("./syntax.ts")).syntax,
  },
  commands,
  taskRunners: [composer],
  output,
  reruns,
  manifests,
  toolchain,
  tests: { runners: ["phpunit", "pest"], load: async () => (await import("./tests/index.ts")).tests },
  reach: async () => (await import("./reach.ts")).reach,
  facts: async () => (await import("./facts.ts")).facts,
  vocabulary,
};
