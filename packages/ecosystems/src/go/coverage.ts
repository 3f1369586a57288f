import { posix } from "node:path";
import { isWithin } from "@crossexamine/core";
import { allValues } from "../commands/arguments.ts";
import type { Coverage } from "../contract/coverage.ts";
import { ownersOf } from "../coverage/folders.ts";

export const coverage: Coverage = {
  // The pattern for all packages stops at a folder that is a module of its own.
  async gapsIn({ argv, words, cwd }, project, changed) {
    if (!words.includes("./...") && words[0] !== "golangci-lint") return [];
    if (allValues(words, ["-C"]).length > 0) return [];
    const sources = changed.filter((path) => path.endsWith(".go"));
    return ownersOf(project, sources, "go.mod")
      .filter((folder) => folder !== cwd && isWithin(folder, cwd))
      .map((folder) => ({
        why: `${posix.join(folder, "go.mod")} begins another module, which the command does not enter.`,
        instead: { argv, cwd: folder },
      }));
  },
};
