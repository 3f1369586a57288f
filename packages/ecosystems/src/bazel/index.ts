import { join } from "node:path";
import type { Ecosystem } from "../contract/ecosystem.ts";
import { pathsIn } from "../host/disk.ts";
import { userFolder } from "../host/folders.ts";
import { commands, programs } from "./commands.ts";
import { manifests } from "./manifests.ts";
import { output } from "./output.ts";

export const bazel: Ecosystem = {
  name: "bazel",
  commands,
  output,
  manifests,
  checks: async () => ({
    // Its server cannot outlive a run. Only the log tells what a failing test lacked.
    async adapt([program = "", ...args]) {
      if (!programs.includes(program)) return undefined;
      const shows =
        args.includes("test") && !args.includes("--") && !args.some((arg) => arg.startsWith("--test_output"));
      return [
        program,
        "--batch",
        ...args.filter((arg) => arg !== "--batch"),
        ...(shows ? ["--test_output=errors"] : []),
      ];
    },
  }),
  toolchain: {
    programs,
    optionVariables: ["USE_BAZEL_VERSION"],
    // Only what was downloaded is shown. The output bases beside it hold the environments of the user's own builds.
    homes: () => [
      { folder: userFolder.systemCache("bazelisk") },
      ...pathsIn(userFolder.cache("bazel")).map((root) => ({ folder: join(root, "cache/repos"), needsWrites: true })),
    ],
  },
  vocabulary: { programs: { common: ["bazel"] }, files: { code: ["bzl", "bazel"] } },
};
