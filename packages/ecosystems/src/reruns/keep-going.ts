import type { CommandCheck, Reading } from "@crossexamine/core";
import { recogniseCheck } from "../commands/recognise.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { checkOf, type Leaf, leavesOf, shellText, toolsIn } from "./expand.ts";

interface FailedRun {
  reading: Reading;
  output: string;
}

function goingOn(leaf: Leaf, output: string): Leaf {
  for (const { tool, start, args } of toolsIn(leaf.argv)) {
    const changed = tool.keepGoing?.(args, output);
    if (changed) return { ...leaf, argv: [...start, ...changed] };
  }
  return leaf;
}

/** Whether the run got to the last command of a chain: only that one checks its kind, and the output speaks of it. */
function reachedEnd(leaves: Leaf[], { reading }: FailedRun): boolean {
  const kinds = leaves.map(({ argv }) => recogniseCheck(argv)?.kinds[0]);
  const last = kinds.pop();
  const summaries = reading.summaries.filter(({ kind, passed }) => kind === last && passed !== undefined);
  return kinds.length === 0 || (!kinds.includes(last) && !kinds.includes(undefined) && summaries.length > 0);
}

/**
 * The check changed so that it does not stop at its first failure: without flags such as `--bail`, without caps on
 * diagnostics, and with every command of a chain. Undefined if these runs did not stop early, or nothing can be done.
 */
export async function keepGoing(
  check: CommandCheck,
  runs: readonly FailedRun[],
  project: ProjectFiles,
): Promise<CommandCheck | undefined> {
  const leaves = await leavesOf(check, project);
  if (!leaves.every(({ standsAlone, counts }) => standsAlone && counts)) return undefined;
  const output = runs.map((run) => run.output).join("\n");
  const changed = leaves.map((leaf) => goingOn(leaf, output));
  const [only, second] = changed;
  const isSame = changed.every((leaf, at) => leaf === leaves[at]);
  if (!only || (isSame && runs.every((run) => reachedEnd(leaves, run)))) return undefined;
  if (!second) return checkOf(check, only);
  const steps = changed.map((leaf) => `${shellText(leaf, check.cwd)} || failed=1`);
  return { ...check, argv: ["sh", "-c", ["failed=0", ...steps, "exit $failed"].join("; ")] };
}
