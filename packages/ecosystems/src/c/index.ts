import type { Ecosystem } from "../contract/ecosystem.ts";
import { commands } from "./commands.ts";
import { manifests } from "./manifests.ts";
import { output } from "./output/index.ts";
import { reruns } from "./reruns.ts";
import { source } from "./source.ts";
import { toolchain } from "./toolchain.ts";
import { vocabulary } from "./vocabulary.ts";

/** C and C++. */
export const c: Ecosystem = {
  name: "c",
  checks: async () => (await import("./checks.ts")).checks,
  source,
  commands,
  output,
  reruns,
  manifests,
  toolchain,
  tests: { runners: ["cmake", "meson", "make"], load: async () => (await import("./tests/index.ts")).tests },
  coverage: async () => (await import("./coverage.ts")).coverage,
  reach: async () => (await import("./reach.ts")).reach,
  facts: async () => (await import("./facts.ts")).facts,
  vocabulary,
};
