import { once } from "@crossexamine/core/internal";
import { graftSnapshot, judgeFlip, type Snapshot } from "@crossexamine/verifier";
import { allPass, errorOf, reproduce, showsFailure } from "../shared/results.ts";
import { openSubject, type Proof, type Subject } from "../shared/subject.ts";
import { flipAgain, runTest } from "../shared/trials.ts";
import type { StudyContext } from "../study.ts";

export type TestBehaviour = "passes" | "same_failure" | "other_failure" | "unclear";

/** A Case under comparison. Nothing is opened or run until it is asked for, and then only once. */
export interface Candidate {
  proof: Proof;
  subject(): Promise<Subject>;
  /** Whether its test loads this file, one of `watched`. True where that cannot be seen. */
  loads(path: string): Promise<boolean>;
  /** What its test does on a state. Each `round` is a run of its own. */
  on(snapshot: Snapshot, variation?: { files?: Record<string, string>; round?: number }): Promise<TestBehaviour>;
  isProvenAgain(): Promise<boolean>;
}

export function candidateOf(proof: Proof, context: StudyContext, watched: string[]): Candidate {
  const subject = once(() => openSubject(proof, context));
  const failures = once(async () => reproduce(await subject()));
  const observed = once(async () => {
    const own = await subject();
    return runTest(own, { snapshot: own.buggy, watch: { code: watched, other: [], names: [] } });
  });
  const behaviours = new Map<string, TestBehaviour>();

  async function run(snapshot: Snapshot, files?: Record<string, string>): Promise<TestBehaviour> {
    const own = await subject();
    const withHelpers = await graftSnapshot(snapshot, own.fixed, proof.opening.carried);
    const trial = await runTest(own, { snapshot: withHelpers, files });
    if (allPass(trial, proof.flipped)) return "passes";
    if (!proof.flipped.some((name) => errorOf(trial, name))) return "unclear";
    return (await failures()).some((failure) => showsFailure(trial, failure)) ? "same_failure" : "other_failure";
  }

  return {
    proof,
    subject,
    async loads(path) {
      const { observes, executed, tests } = await observed();
      return tests.length === 0 || !observes.includes("execution") || executed.some((each) => each.path === path);
    },
    async on(snapshot, { files, round = 1 } = {}) {
      const key = JSON.stringify([snapshot.tree, files, round]);
      const behaviour = behaviours.get(key) ?? (await run(snapshot, files));
      behaviours.set(key, behaviour);
      return behaviour;
    },
    isProvenAgain: once(async () => judgeFlip(await flipAgain(await subject())).verdict === "proven"),
  };
}
