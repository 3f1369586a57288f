import type { Ecosystem } from "../contract/ecosystem.ts";
import { commands } from "./commands.ts";
import { manifests } from "./manifests.ts";
import { output } from "./output/index.ts";
import { rake } from "./rake.ts";
import { reruns } from "./reruns.ts";
import { source } from "./source.ts";
import { toolchain } from "./toolchain.ts";
import { vocabulary } from "./vocabulary.ts";

export const ruby: Ecosystem = {
  name: "ruby",
  checks: async () => (await import("./checks.ts")).checks,
  source,
  syntax: {
    grammars: { ruby: () => import("@ast-grep/lang-ruby") },
    load: async () => (await import("./syntax.ts")).syntax,
  },
  commands,
  taskRunners: [rake],
  output,
  reruns,
  manifests,
  toolchain,
  tests: { runners: ["rspec", "minitest"], load: async () => (await import("./tests/index.ts")).tests },
  reach: async () => (await import("./reach/index.ts")).reach,
  facts: async () => (await import("./facts.ts")).facts,
  vocabulary,
};
