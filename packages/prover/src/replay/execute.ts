import { type Evidence, type FlipCheck, InputError, type RunEvidence, type TrialEvidence } from "@crossexamine/core";
import {
  readSnapshotFile,
  runFlip,
  runTrial,
  type Snapshot,
  type TestFile,
  type TrialSettings,
} from "@crossexamine/verifier";
import { runAndReport } from "@crossexamine/verifier/internal";
import { isMasked, isMaskedFormOf } from "./masking.ts";
import type { States } from "./stored-states.ts";

export interface Execution extends Omit<TrialSettings, "env"> {
  states: States;

  /** A second seat's test, which no state holds. */
  counterTest?: TestFile;
}

function snapshotOf(tree: string, { states }: Execution): Snapshot {
  const snapshot = states.get(tree);
  if (snapshot) return snapshot;
  throw new InputError(`The state ${tree} is not at hand`, "Check the claim afresh.");
}

/** A real secret in a test is masked in the Case, and the fixed state may still have the test whole. */
export async function unmasked(file: TestFile, fixed: Snapshot): Promise<TestFile> {
  const whole = isMasked(file.content) ? await readSnapshotFile(fixed, file.path) : undefined;
  return whole !== undefined && isMaskedFormOf(file.content, whole) ? { ...file, content: whole } : file;
}

async function flipAgain(check: FlipCheck, execution: Execution): Promise<Evidence[]> {
  const buggy = snapshotOf(check.buggy.tree, execution);
  const fixed = check.fixed && snapshotOf(check.fixed.tree, execution);
  const whole = (file: TestFile) => unmasked(file, fixed ?? buggy);
  const { runner, command, only, publicNames, env, rounds } = check;
  return runFlip({
    ...execution,
    buggy,
    fixed,
    runner,
    command,
    only,
    publicNames,
    env,
    rounds,
    commits: { buggy: check.buggy.commit, fixed: check.fixed?.commit },
    test: await whole(check.test),
    supportFiles: check.supportFiles && (await Promise.all(check.supportFiles.map(whole))),
    expect: check.expected,
  });
}

async function runAgain(old: RunEvidence, execution: Execution): Promise<RunEvidence> {
  const { check, role, tree, standIns, only, keptGoing, laterRounds = [] } = old;
  const watchesHome = old.homeLookups !== undefined;
  const run = { ...execution, check, role, standIns, watchesHome, rounds: laterRounds.length + 1, reuse: false };
  const fresh = await runAndReport({ ...run, snapshot: snapshotOf(tree, execution) });
  return { ...fresh, ...(only && { only }), ...(keptGoing && { keptGoing }) };
}

async function trialAgain({ check, side, role, runner, tree }: TrialEvidence, execution: Execution) {
  const snapshot = snapshotOf(tree, execution);
  const { counterTest } = execution;
  const content = counterTest?.path === check.path ? counterTest.content : await readSnapshotFile(snapshot, check.path);
  if (content === undefined) {
    throw new InputError(`The stored state has no ${check.path}`, "A bundle holds it only if it is free of secrets.");
  }
  return runTrial({
    ...execution,
    snapshot,
    side,
    role,
    runner,
    only: check.only,
    test: { path: check.path, content },
  });
}

/** The evidence with every run made afresh. What was only looked at stays as it is. */
export async function executeAgain(evidence: readonly Evidence[], execution: Execution): Promise<Evidence[]> {
  const hasFlip = evidence.some(({ type }) => type === "flip");
  const fresh: Evidence[] = [];
  for (const piece of evidence) {
    if (piece.type === "flip") fresh.push(...(await flipAgain(piece.check, execution)));
    else if (piece.type === "run") fresh.push(await runAgain(piece, execution));
    else if (piece.type !== "trial") fresh.push(piece);
    else if (!hasFlip) fresh.push(await trialAgain(piece, execution));
  }
  return fresh;
}
