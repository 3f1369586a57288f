import { byPrefix } from "../commands/by-prefix.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";

const targets = { whole: ["//...", "..."], valued: ["--config", "-c"] };

export const bazel: Ecosystem = {
  name: "bazel",
  commands: {
    tools: [
      byPrefix("bazel test", { ...targets, kinds: ["test"], filters: ["--test_filter"] }),
      byPrefix("bazel build", { ...targets, kinds: ["build"] }),
    ],
  },
  vocabulary: { programs: { common: ["bazel"] } },
};
