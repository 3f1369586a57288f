import type { Evidence, Hunt, Reason, RunnerName, TrialEvidence } from "@crossexamine/core";
import { ecosystemOf } from "@crossexamine/ecosystems";
import {
  detectRunner,
  type FlipRequest,
  judgeFlip,
  runFlip,
  runTrial,
  type TestFile,
  type TrialRequest,
  type TrialSettings,
} from "@crossexamine/verifier";
import { type Judgement, refused, withoutRunner } from "../hunt/attempt.ts";
import type { State } from "../states.ts";
import { type Range, traceCulprit } from "./bisect.ts";

/** Where and how a seat's tests are run. */
export interface HuntSettings extends TrialSettings, Pick<FlipRequest, "runner" | "rounds"> {
  buggy: State;
  fixed?: State;
  /** Without a fixed state: where to look for the commit that brought the bug. */
  range?: Range;
}

export interface Candidate {
  test: TestFile;
  witness: string;
  expected: string;
  /** The product's files, the likeliest to be involved first. */
  product: readonly string[];
}

export interface TestJudgement extends Judgement {
  /** The flip check that proves or reproduces the bug. */
  decisive?: Evidence[];
  culprit?: Hunt["culprit"];
  /** A run on the buggy state alone, which a seat may see. */
  log?: TrialEvidence;
}

const mostWatched = 400;

async function runOnBuggy(settings: HuntSettings, trial: Pick<TrialRequest, "test" | "runner" | "watch" | "role">) {
  const evidence = await runTrial({ ...settings, ...trial, snapshot: settings.buggy.snapshot, side: "buggy" });
  settings.signal?.throwIfAborted();
  return evidence;
}

function refuseWitness({ ending, exitCode, complete, tests, output }: TrialEvidence): Reason | undefined {
  if (ending === "not_started") {
    return { code: "not_started", message: `The test could not be started: ${output.trim().split("\n").at(-1)}` };
  }
  const statuses = tests.map(({ status }) => status);
  if (complete && exitCode === 0 && statuses.includes("passed") && !statuses.includes("failed")) return undefined;
  return {
    code: "witness_failed",
    message: "The test's first form, which asserts the wrong behaviour, does not pass.",
  };
}

/** With no fix, nothing else tells a real failure from `assert False`. */
function refuseIdleness({ observes, executed, observations }: TrialEvidence): Reason | undefined {
  const touched = observations.find(({ kind }) => kind === "write" || kind === "source_read");
  if (touched) {
    const code = touched.kind === "write" ? "writes_source" : "reads_source";
    return { code, message: `The test handles the text of ${touched.subject}, and so may not depend on behaviour.` };
  }
  if (!observes.includes("execution") || executed.some(({ called }) => called.length > 0)) return undefined;
  return { code: "product_not_run", message: "The test fails without calling any of the product's code." };
}

async function followUp(flip: Evidence[], { test, product }: Candidate, runner: RunnerName, settings: HuntSettings) {
  const code = product.filter((path) => ecosystemOf(path) === ecosystemOf(test.path)).slice(0, mostWatched);
  const log = await runOnBuggy(settings, { test, runner, role: "observed", watch: { code, other: [], names: [] } });
  const idleness = refuseIdleness(log);
  if (idleness) return { ...refused(idleness, [log, ...flip]), log };

  const { reason, gates } = judgeFlip(flip);
  const reproduced: TestJudgement = { outcome: "reproduced", reason, gates, evidence: [log], decisive: flip, log };
  if (!settings.range) return reproduced;
  const trace = await traceCulprit(flip, settings.buggy, settings.range, settings).catch((error: unknown) => {
    if (!settings.signal?.aborted) throw error;
  });
  // A bisection is long, and cancelling it leaves the reproduction standing.
  if (!trace) return reproduced;
  const { evidence: pair, culprit } = trace;
  if (!pair) {
    const message = "The test fails every time, but does not pass on the good commit either.";
    return { ...reproduced, reason: { code: "fails_on_good", message } };
  }
  const judged = judgeFlip(pair);
  const ofPair = { reason: judged.reason, gates: judged.gates };
  if (judged.verdict !== "proven") return { ...reproduced, ...ofPair, evidence: [log, ...pair] };
  return { ...ofPair, outcome: "admitted", evidence: [log, ...flip], decisive: pair, culprit } satisfies TestJudgement;
}

async function judgeTurned(candidate: Candidate, runner: RunnerName, settings: HuntSettings): Promise<TestJudgement> {
  const { test, expected } = candidate;
  const { buggy, fixed } = settings;
  const states = {
    buggy: buggy.snapshot,
    fixed: fixed?.snapshot,
    commits: { buggy: buggy.commit, fixed: fixed?.commit },
  };
  const flip = await runFlip({ ...settings, ...states, test, runner, expect: expected });
  const { verdict, reason, gates } = judgeFlip(flip);
  if (verdict === "proven") return { outcome: "admitted", reason, gates, evidence: [], decisive: flip };
  if (reason.code === "reproduced_without_fix") return followUp(flip, candidate, runner, settings);
  // A run that had the fix's test files could show them in its log.
  const survey = flip
    .filter((piece) => piece.type === "trial")
    .find(({ side, role, tree }) => side === "buggy" && role === "survey" && tree === buggy.snapshot.tree);
  return { ...refused(reason, flip), gates, log: survey ?? (await runOnBuggy(settings, { test, runner })) };
}

/** Runs the test as it asserts the wrong behaviour, and if that passes, has the flip check judge it as turned. */
export async function tryTest(candidate: Candidate, settings: HuntSettings): Promise<TestJudgement> {
  const { test, witness } = candidate;
  const runner = settings.runner ?? (await detectRunner(settings.buggy.snapshot, test));
  if (!runner) return withoutRunner(test);
  const first = await runOnBuggy(settings, { test: { path: test.path, content: witness }, runner });
  const refusal = refuseWitness(first);
  if (refusal) return { ...refused(refusal, [first]), log: first };
  const turned = await judgeTurned(candidate, runner, settings);
  return { ...turned, evidence: [first, ...turned.evidence] };
}
