import type { Ecosystem } from "../contract/ecosystem.ts";
import { commands } from "./commands/index.ts";
import { manifests } from "./manifests.ts";
import { output } from "./output/index.ts";
import { reruns } from "./reruns.ts";
import { source } from "./source.ts";
import { toolchain } from "./toolchain/index.ts";

export const jvm: Ecosystem = {
  name: "jvm",
  facts: async () => (await import("./facts.ts")).facts,
  checks: async () => (await import("./checks.ts")).checks,
  source,
  syntax: {
    grammars: { java: () => import("@ast-grep/lang-java") },
    load: async () => (await import("./syntax.ts")).syntax,
  },
  commands,
  output,
  reruns,
  manifests,
  toolchain,
  tests: { runners: ["maven", "gradle"], load: async () => (await import("./tests/index.ts")).tests },
  reach: async () => (await import("./reach.ts")).reach,
  vocabulary: { programs: { common: ["mvn", "gradle"] }, files: { code: ["jsp"], data: ["gradle"] } },
};
