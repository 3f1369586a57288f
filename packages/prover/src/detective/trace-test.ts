import type { Case } from "@crossexamine/core";
import { judgeFlip } from "@crossexamine/verifier";
import { type ProveRequest, proveTest } from "../prove-test.ts";
import type { State } from "../states.ts";
import { type Range, traceCulprit } from "./bisect.ts";

/** Reproduces a bug with a given test, and bisects to the pair of commits that proves it. No model takes part. */
export async function traceTest(
  request: Omit<ProveRequest, "buggy" | "fixed" | "commits">,
  buggy: State,
  range: Range,
): Promise<{ decided: Case; note?: string }> {
  const { onProgress } = request;
  const first = await proveTest({
    ...request,
    buggy: buggy.snapshot,
    commits: { buggy: buggy.commit },
    onProgress: (event) => event.type === "case_decided" || onProgress?.(event),
  });
  const decide = (decided: Case, note?: string) => {
    onProgress?.({ type: "case_decided", case: decided });
    return { decided, note };
  };
  if (first.reason.code !== "reproduced_without_fix") return decide(first);

  const { evidence, culprit } = await traceCulprit(first.evidence, buggy, range, request);
  if (!evidence)
    return decide(first, "The test does not pass on the good commit either, so there was nothing to bisect.");
  const { verdict, reason, gates, failures } = judgeFlip(evidence);
  const note = culprit && `The test first fails at ${culprit.commit.slice(0, 12)}: ${culprit.subject}`;
  return decide({ ...first, verdict, reason, gates, failures, evidence }, note);
}
