import { words } from "../commands/arguments.ts";
import { byPrefix, testFolders, usual } from "../commands/by-prefix.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import { readShellcheck } from "./output.ts";

/** Shell scripts. */
export const sh: Ecosystem = {
  name: "sh",
  facts: async () => (await import("./facts.ts")).facts,
  source: {
    extensions: ["sh", "bash"],
    lineComment: "#",
    testFiles: /[^/]{0,255}\.bats/,
    missingName: [/\b(\w{1,99}): command not found|: \d{1,7}: (\w{1,99}): not found/g],
    suppressions: [{ kinds: ["lint"], pattern: /# ?shellcheck disable=.*/g }],
  },
  checks: async () => (await import("./checks.ts")).checks,
  output: { readers: [readShellcheck] },
  commands: {
    tools: [
      byPrefix("shellcheck", { ...usual.linter, silent: true }),
      byPrefix("bats", {
        kinds: ["test"],
        filters: words("-f --filter --filter-tags --filter-status"),
        valued: words("-F --formatter --report-formatter -o --output -j --jobs"),
        whole: testFolders,
        unless: words("-c --count -v"),
      }),
    ],
    mentions: { lint: ["shellcheck"] },
    scripts: { interpreters: ["bash", "sh"], extensions: ["sh"] },
  },
  vocabulary: {
    programs: {
      removers: ["rm"],
      common: ["bash", "sh", "cd", "cp", "rm", "sudo"],
      interpreters: ["bash", "sh", "zsh", "dash", "fish", "source", "."],
      readers: ["cd", "cat", "less", "head", "tail", "shellcheck"],
    },
    files: { code: ["zsh", "bats"], oftenGenerated: ["sh"] },
  },
};
