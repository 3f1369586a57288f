import { type Evidence, type Hunt, InputError, type TrialEvidence } from "@crossexamine/core";
import { judgeFlip, type Repository, runFlip, runTrial, type TrialSettings } from "@crossexamine/verifier";
import { git } from "@crossexamine/verifier/internal";
import type { State } from "../states.ts";

/** The commits between one without the bug and the buggy state. */
export interface Range {
  repository: Repository;
  good: string;
  /** The buggy state's commit; HEAD if that state is the working tree. */
  last: string;
  state(commit: string): Promise<State>;
}

export interface Trace {
  /** The flip check of the closest pair. Absent if the test does not pass on the good commit. */
  evidence?: Evidence[];
  /** Absent if the bug is not committed, or if commits on which the test cannot run hide it. */
  culprit?: Hunt["culprit"];
}

type Result = "passes" | "fails" | "unclear";

async function commitOf(repository: Repository, name: string): Promise<string> {
  const found = await git(repository, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`]);
  if (found.ok) return found.stdout.trim();
  throw new InputError(`${JSON.stringify(name)} is not a commit`, "Name a commit, branch or tag that `git log` shows.");
}

/** The commits from a good revision to the buggy state. `state` opens each one that a bisection visits. */
export async function rangeBetween(goodName: string, buggy: State, state: Range["state"]): Promise<Range> {
  const { repository } = buggy.snapshot;
  const [good, last] = [await commitOf(repository, goodName), buggy.commit ?? (await commitOf(repository, "HEAD"))];
  const isAncestor = (await git(repository, ["merge-base", "--is-ancestor", good, last])).ok;
  if (isAncestor && good !== buggy.commit) {
    // If it cannot be set up, no test could pass there, and no seat should be paid to find that out.
    await state(good);
    return { repository, good, last, state };
  }
  throw new InputError(
    `${goodName} does not come before the buggy state`,
    "Give --good an earlier commit of the same history; in a shallow clone, run `git fetch --unshallow`.",
  );
}

/** Another error than the one reproduced may be another bug, or a commit that does not build. */
function resultOf({ tests, complete }: TrialEvidence, reproduced: TrialEvidence, names: readonly string[]): Result {
  const named = (trial: Pick<TrialEvidence, "tests">) => trial.tests.filter(({ name }) => names.includes(name));
  const results = named({ tests });
  if (complete && results.length > 0 && results.every(({ status }) => status === "passed")) return "passes";
  const isAsBefore = results.some(
    ({ phase, error }) => phase === "call" && named(reproduced).some((old) => old.error?.name === error?.name),
  );
  return isAsBefore ? "fails" : "unclear";
}

/** A commit's dependencies may no longer install. */
function skipIfUnusable(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}

/** Git's own choice of midpoints, without `git bisect`, which would move the user's checkout. */
async function narrow(range: Range, tryCommit: (commit: string) => Promise<Result>) {
  const [good, unclear] = [[range.good], new Set<string>()];
  let bad = range.last;
  for (;;) {
    const listing = await git(range.repository, ["rev-list", "--bisect-all", bad, "--not", ...good]);
    const suspects = listing.stdout.match(/^\w+/gm) ?? [];
    const next = suspects.find((commit) => commit !== bad && !unclear.has(commit));
    if (next === undefined) return { bad, lastGood: good.at(-1) ?? range.good, isExact: suspects.length === 1 };
    const result = await tryCommit(next);
    if (result === "passes") good.push(next);
    else if (result === "fails") bad = next;
    else unclear.add(next);
  }
}

/** Takes a reproduced failure back to the commit that brought it, and runs the flip check on that and its parent. */
export async function traceCulprit(
  reproduction: readonly Evidence[],
  buggy: State,
  range: Range,
  settings: TrialSettings,
): Promise<Trace> {
  const opening = reproduction.find((piece) => piece.type === "flip");
  const reproduced = reproduction.find((piece) => piece.type === "trial");
  const runner = opening?.check.runner;
  if (!opening || !reproduced || !runner) return {};
  const { test, expected, rounds } = opening.check;
  const only = judgeFlip(reproduction).failures.map(({ name }) => name);

  const resultAt = async (commit: string) => {
    const snapshot = (await range.state(commit).catch(skipIfUnusable))?.snapshot;
    const trial = snapshot && (await runTrial({ ...settings, onProgress: undefined, snapshot, test, runner, only }));
    settings.signal?.throwIfAborted();
    const result = trial ? resultOf(trial, reproduced, only) : "unclear";
    settings.onProgress?.({ type: "commit_tried", commit, result });
    return result;
  };
  const judgePair = async (failing: State, passingCommit: string) => {
    const [fixed, commits] = [await range.state(passingCommit), { buggy: failing.commit, fixed: passingCommit }];
    const pair = { buggy: failing.snapshot, fixed: fixed.snapshot, commits };
    return runFlip({ ...settings, ...pair, test, runner, only, rounds, expect: expected });
  };

  if ((await resultAt(range.good)) !== "passes") return {};
  if (buggy.commit === undefined) {
    const atHead = range.last === range.good ? "passes" : await resultAt(range.last);
    if (atHead !== "fails") return { evidence: await judgePair(buggy, atHead === "passes" ? range.last : range.good) };
  }
  const { bad, lastGood, isExact } = await narrow(range, resultAt);
  const parent = isExact ? await commitOf(range.repository, `${bad}^`) : lastGood;
  const subject = (await git(range.repository, ["log", "-1", "--format=%s", bad])).stdout.trim();
  const isUsable = await range.state(parent).catch(skipIfUnusable);
  const evidence = await judgePair(await range.state(bad), isUsable ? parent : lastGood);
  return { evidence, culprit: isExact ? { commit: bad, subject } : undefined };
}
