import { type Attempt, type Hypothesis, hasReason } from "@crossexamine/core";
import type { RepositoryView } from "@crossexamine/nominator";
import type { TestFile } from "@crossexamine/verifier";
import { type Judge, refused } from "../hunt/attempt.ts";
import type { Hunter, HuntFailure } from "../hunt/hunter.ts";
import { placeNewTest } from "../hunt/place.ts";
import { refinementPrompt } from "./prompts.ts";
import { Refinement } from "./replies.ts";
import { type ChangeTestJudgement, type ReviewSettings, tryChangeTest } from "./try-test.ts";

/** What the suspicions of one part share. */
export interface PursuitContext {
  settings: ReviewSettings;
  hunter: Hunter;
  brief: string;
  repository: RepositoryView;
  judge: Judge;
}

/** What became of one suspicion. */
export interface Pursuit extends Pick<ChangeTestJudgement, "proof"> {
  hypothesis: Hypothesis;
  attempts: Attempt[];
  failure?: HuntFailure;
}

/** Tries the seat's test, and has it refined from both sides' logs until one is admitted or the attempts run out. */
export async function pursue(hypothesis: Hypothesis, first: TestFile, context: PursuitContext): Promise<Pursuit> {
  const { settings, hunter, judge, brief, repository } = context;
  const { plan, signal, onProgress } = settings;
  const attempts: Attempt[] = [];
  for (let wanted: TestFile | undefined = first; wanted; ) {
    const placed = placeNewTest(wanted.path, plan.taken);
    const test = { path: placed.refusal ? wanted.path : placed.path, content: wanted.content };
    const heading = { number: attempts.length + 1, hypothesis: 1, test };
    onProgress?.({ type: "attempt_started", ...heading });
    const { proof, ...result }: ChangeTestJudgement = placed.refusal
      ? refused(placed.refusal)
      : await judge(test, () => tryChangeTest(test, settings, hypothesis));
    const attempt = { ...heading, ...result };
    attempts.push(attempt);
    onProgress?.({ type: "attempt_finished", attempt });
    // If the runner cannot start, no other test would either.
    const isOver = attempts.length >= plan.limits.attempts || hasReason(attempt, "not_started") || signal?.aborted;
    if (proof || isOver) return { hypothesis, attempts, proof };

    const prompt = refinementPrompt(brief, hypothesis, attempts);
    const reply = await hunter.ask({ task: "refine the test", prompt, schema: Refinement, repository });
    if (reply.failure) return { hypothesis, attempts, failure: reply.failure };
    wanted = reply.data.test;
  }
  return { hypothesis, attempts };
}
