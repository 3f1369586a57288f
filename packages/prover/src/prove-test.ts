import type { Case, Origin } from "@crossexamine/core";
import { stamp } from "@crossexamine/core";
import { type FlipRequest, judgeFlip, runFlip } from "@crossexamine/verifier";

export interface ProveRequest extends FlipRequest {
  /** The bug, in the claimant's words. */
  claim?: string;
  origin?: Origin;
}

/** Judges whether a given test proves a bug. No model takes part. */
export async function proveTest(request: ProveRequest): Promise<Case> {
  const { test, claim: text = `${test.path} shows a bug.`, origin = { via: "prove" }, onProgress } = request;
  const evidence = await runFlip(request);
  const { verdict, reason, gates, failures } = judgeFlip(evidence);
  const claim = { kind: "bug_exists" as const, text, source: { file: test.path } };
  const decided: Case = { ...stamp(), claim, verdict, reason, evidence, failures, gates, origin };
  onProgress?.({ type: "case_decided", case: decided });
  return decided;
}
