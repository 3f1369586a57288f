import type { Summary } from "@crossexamine/core";
import { readArguments, valuesOf, words } from "../commands/arguments.ts";
import type { Tool } from "../contract/commands.ts";
import { statement } from "../output/counts.ts";
import { blockAfter, matches } from "../output/lines.ts";

const narrowing = words("--files --from-ref --last-commit");

/** Its hooks may be of any kind, and many mend files. It installs them itself, so it is never run again: they are read from its settings. */
export const preCommit: Tool = {
  commands: ["pre-commit run", "prek run"],
  recognise(args, name) {
    const { flags, operands } = readArguments(
      args,
      words("-c --config --color --hook-stage --files --from-ref --to-ref"),
    );
    if (["--help", "-h", "--version"].some((flag) => flags.has(flag))) return undefined;
    const files = flags.has("-a") || flags.has("--all-files") ? [] : valuesOf(flags, narrowing);
    const isStaged = files.length === 0 && !flags.has("-a") && !flags.has("--all-files");
    const subset = [...operands, ...files, ...(isStaged ? ["staged files"] : [])];
    return { name, kinds: ["lint"], implies: [], subset, rewrites: true, silent: false, broad: true };
  },
  startsMore: () => true,
};

const hookResult = /^\S.*\.(?:\(no files to check\))?(Passed|Failed|Skipped)$/;
const kindsOfHooks = [
  [/mypy|pyright|pyrefly|\btsc\b|type-?check|^ty$/, "typecheck"],
  // Many hooks that speak of tests only check their names or their style.
  [/^(?:run-)?(?:(?:go|cargo|unit)-)*(?:py)?tests?$/, "test"],
  [/lint|^ruff(?:-check)?$|flake8|clippy|rubocop|shellcheck|^biome-(?:check|ci)$|vet$/, "lint"],
] as const;

/** A hook that mended files fails too, although it may have left nothing to mend. */
export function* readPreCommit(lines: readonly string[]): Generator<[number, Summary]> {
  const results = [...matches(lines, hookResult)].filter(([at]) => lines[at]?.includes("..."));
  for (const [at] of results.filter(([, word]) => word === "Failed")) {
    const notes = blockAfter(lines, at, /^(?!- )/, 5);
    const id = notes[0]?.replace("- hook id: ", "") ?? "";
    const kind = kindsOfHooks.find(([names]) => names.test(id))?.[1];
    if (kind && !notes.includes("- files were modified by this hook"))
      yield [at, statement("pre-commit", kind, "failed")];
  }
  const [first] = results;
  if (first && results.every(([, word]) => word === "Skipped"))
    yield [first[0], statement("pre-commit", "lint", "empty")];
}
