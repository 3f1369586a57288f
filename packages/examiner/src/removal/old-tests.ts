import type { Failure, OnProgress, TrialEvidence } from "@crossexamine/core";
import { isTestPath, withTestsOf } from "@crossexamine/ecosystems";
import { detectRunner, graftSnapshot, readOutput, runTrial, type Sandbox, type Snapshot } from "@crossexamine/verifier";
import type { LiveInquiry } from "../inquiry.ts";
import type { ChangedFile } from "../workspace/changed-files.ts";
import { variableReadByImports } from "../workspace/imported-variables.ts";
import type { LiveTree } from "../workspace/live-tree.ts";
import { lineReachingOutside } from "../workspace/outside-resources.ts";
import { type Fate, fateOf, statusIn } from "./fate.ts";
import type { Reductions } from "./reductions.ts";
import type { Removal } from "./removal.ts";

/** Plainest first. An exception is to be expected in a test of code that was removed or reshaped, so it counts less. */
const telling: [Fate, Failure["cause"]][] = [
  ["is now skipped", "assertion"],
  ["now returns early", "assertion"],
  ["was deleted", "assertion"],
  ["was changed or moved", "assertion"],
  ["is now skipped", "error"],
  ["now returns early", "error"],
];

function failuresIn({ check, tests, ending }: TrialEvidence): Failure[] {
  if (ending !== "exited") return [];
  return tests.flatMap(({ name, status, phase, error }): Failure[] => {
    if (status !== "failed" || phase !== "call" || !error || error.kind === "timeout") return [];
    return [
      { name, file: check.path, message: error.message, cause: error.kind === "assertion" ? "assertion" : "error" },
    ];
  });
}

async function mayLackSomething(
  { path, before = "" }: ChangedFile,
  trial: TrialEvidence,
  tree: LiveTree,
): Promise<boolean> {
  if (readOutput(trial.output).obstacles.length > 0 || lineReachingOutside(before.split("\n"))) return true;
  return (await variableReadByImports([{ path, text: before }], tree)) !== undefined;
}

/** Runs one test file as the turn found it, on the code as the turn left it. */
export async function removalIn(
  file: ChangedFile,
  reductions: Reductions,
  sandbox: Sandbox,
  inquiry: LiveInquiry,
): Promise<Removal | undefined> {
  const { tree, signal, onProgress } = inquiry;
  const { path, before = "", after } = file;
  const subject = await tree.snapshot();
  const helpers = reductions.tests.map((each) => each.path).filter(isTestPath);
  const restored = await graftSnapshot(subject, reductions.control, [...helpers, ...reductions.settings]);
  const oldContent = await withTestsOf({ path, content: before }, after);
  const runner = await detectRunner(restored, { path, content: oldContent });
  if (!runner) return undefined;

  const settings = { ...tree.run, runner, sandbox, signal };
  const evidence: TrialEvidence[] = [];
  async function run(snapshot: Snapshot, content: string, role: TrialEvidence["role"]): Promise<TrialEvidence> {
    const place = snapshot === reductions.control ? "old code" : "new code";
    const tell: OnProgress = (event) => onProgress(event.type === "trial_started" ? { ...event, place } : event);
    const trial = await runTrial({ ...settings, snapshot, test: { path, content }, role, onProgress: tell });
    evidence.push(trial);
    return trial;
  }

  const first = await run(restored, oldContent, "survey");
  if (failuresIn(first).length === 0) return undefined;
  const now = after === undefined ? undefined : await run(subject, after, "survey");
  const [found] = telling.flatMap(([fate, cause]) => {
    const fits = (failure: Failure) => failure.cause === cause && fateOf(failure.name, file, now, reductions) === fate;
    const failures = failuresIn(first).filter(fits);
    return failures.length > 0 ? [{ fate, failures }] : [];
  });
  if (!found) return undefined;

  const again = failuresIn(await run(restored, oldContent, "repeat"));
  const repeats = ({ name, cause }: Failure) => again.some((other) => other.name === name && other.cause === cause);
  const [failure, ...more] = found.failures.filter(repeats);
  if (!failure) return undefined;

  const { fate } = found;
  if (fate === "was changed or moved") return { failures: [failure, ...more], evidence, fate, plain: false };
  // Passing on the old code, in the same sandbox, shows that the test lacks nothing here.
  const passedBefore = async () => statusIn(await run(reductions.control, before, "survey"), failure.name) === "passed";
  const plain = !(await mayLackSomething(file, first, tree)) || (await passedBefore());
  return { failures: [failure, ...more], evidence, fate, plain };
}
