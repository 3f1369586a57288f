import { type Evidence, hasReason, type RunnerName, type Side, type TrialEvidence } from "@crossexamine/core";
import { sourceOf } from "@crossexamine/ecosystems";
import {
  detectRunner,
  type FlipRequest,
  judgeFlip,
  runFlip,
  runTrial,
  type Snapshot,
  type TestFile,
  type TrialSettings,
} from "@crossexamine/verifier";
import { type Judgement, refused, withoutRunner } from "../hunt/attempt.ts";
import { wordsOf } from "../hunt/excerpts.ts";
import { locate, type Search, type Site } from "./locate.ts";
import { refuseInternals, refuseMissing } from "./own-gates.ts";
import type { ReviewPlan } from "./plan.ts";

/** Where and how a seat's tests are run. To the flip check, the head is the buggy state and the base the fixed one. */
export interface ReviewSettings extends TrialSettings, Pick<FlipRequest, "rounds"> {
  plan: ReviewPlan;
}

export interface ChangeTestJudgement extends Judgement {
  /** Of an admitted test: its flip check, and the edit that it shows. */
  proof?: { evidence: Evidence[]; site: Site };
}

/** A test on its way through the gates. `extra` gathers the runs beyond its flip check. */
interface TestUnderReview {
  test: TestFile;
  runner: RunnerName;
  settings: ReviewSettings;
  extra: TrialEvidence[];
}

const quickestFlip = 3;

const trialsIn = (evidence: readonly Evidence[]) => evidence.filter((piece) => piece.type === "trial");

export const surveyOf = (evidence: readonly Evidence[], side: Side): TrialEvidence | undefined =>
  trialsIn(evidence).find((trial) => trial.side === side && trial.role === "survey");

const allAre = (status: string, { tests }: TrialEvidence, names: readonly string[]) =>
  names.every((name) => tests.some((test) => test.name === name && test.status === status));

async function runOn(snapshot: Snapshot, side: Side, { test, runner, settings, extra }: TestUnderReview) {
  const trial = await runTrial({ ...settings, snapshot, side, test, runner });
  settings.signal?.throwIfAborted();
  extra.push(trial);
  return trial;
}

function flipAgainst(fixed: Snapshot, { test, runner, settings }: TestUnderReview, more: Partial<FlipRequest>) {
  // A test calls a constructor without spelling its name.
  const words = new Set([...wordsOf(test.content), sourceOf(test.path)?.constructorName]);
  const publicNames = settings.plan.withdrawn.filter((name) => words.has(name));
  return runFlip({ ...settings, publicNames, buggy: settings.plan.head.snapshot, fixed, test, runner, ...more });
}

/** The flip check gives both sides the test files of one. Stale mocks or helpers could make a test flip by themselves. */
async function refuseBorrowedFiles(flip: Evidence[], flipped: string[], candidate: TestUnderReview) {
  const { base, head } = candidate.settings.plan;
  const sides = [
    ["buggy", head.snapshot, "failed"],
    ["fixed", base.snapshot, "passed"],
  ] as const;
  for (const [side, snapshot, status] of sides) {
    if (surveyOf(flip, side)?.tree === snapshot.tree) continue;
    const trial = await runOn(snapshot, side, candidate);
    const agrees = allAre(status, trial, flipped) && !trial.tests.some(({ phase }) => phase === "hook");
    // Without its build output a test cannot load, which says nothing against it.
    const lacksOutput = trial.withheld.length > 0 && !allAre("passed", trial, flipped);
    if (agrees || lacksOutput) continue;
    return {
      code: "needs_test_files" as const,
      message: "The test does not flip when each side has its own test helpers.",
    };
  }
  return undefined;
}

async function followUp(flip: Evidence[], candidate: TestUnderReview, hint: Search["hints"][number]) {
  const { plan } = candidate.settings;
  const { flipped, gates } = judgeFlip(flip);
  const change = flip.find((piece) => piece.type === "flip")?.change;
  const failing = surveyOf(flip, "buggy")?.tests.filter(({ name }) => flipped.includes(name)) ?? [];
  const errors = failing.flatMap(({ error }) => error ?? []);
  const missing = change && errors.map((error) => refuseMissing(error, change, plan)).find(Boolean);
  const refusal = missing ?? (await refuseBorrowedFiles(flip, flipped, candidate));
  if (refusal) return { refusal };

  const site = await locate({
    plan,
    trials: trialsIn(flip),
    isObserved: gates.some(({ gate, status }) => gate === "vacuity" && status === "cleared"),
    hints: [hint, ...errors.map(({ location }) => ({ file: location?.path, line: location?.line }))],
    async passesOn(snapshot) {
      const trial = await runOn(snapshot, "fixed", candidate);
      if (allAre("passed", trial, flipped)) return true;
      if (trial.withheld.length === 0 || allAre("failed", trial, flipped)) return false;
      // Only a flip check builds the output that was left out.
      return judgeFlip(await flipAgainst(snapshot, candidate, { rounds: quickestFlip })).verdict === "proven";
    },
  });
  const message = "The test still fails when the changed code is undone.";
  return site ? { site } : { refusal: { code: "changed_code_not_run" as const, message } };
}

/** Admits a test that passes on the base and fails on the head because of changed code. No model takes part. */
export async function tryChangeTest(
  test: TestFile,
  settings: ReviewSettings,
  hint: Search["hints"][number] = {},
): Promise<ChangeTestJudgement> {
  const { base, head } = settings.plan;
  const internal = refuseInternals(test, settings.plan);
  if (internal) return refused(internal);
  const runner = await detectRunner(base.snapshot, test);
  if (!runner) return withoutRunner(test);

  const candidate: TestUnderReview = { test, runner, settings, extra: [] };
  const flip = await flipAgainst(base.snapshot, candidate, { commits: { buggy: head.commit, fixed: base.commit } });
  const { verdict, reason, gates } = judgeFlip(flip);
  if (verdict !== "proven") {
    // A refusal on the head cuts the base's run short, and the seat needs both logs.
    const isTelling = !hasReason({ reason }, "passes_without_fix", "not_started", "timed_out");
    if (isTelling && !surveyOf(flip, "fixed")) await runOn(base.snapshot, "fixed", candidate);
    return { ...refused(reason, [...flip, ...candidate.extra]), gates };
  }
  const { site, refusal } = await followUp(flip, candidate, hint);
  if (refusal) return refused(refusal, [...flip, ...candidate.extra]);
  return { outcome: "admitted", reason, gates, evidence: candidate.extra, proof: { evidence: flip, site } };
}
