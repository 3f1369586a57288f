import { hasReason, type OnProgress } from "@crossexamine/core";
import { anySignal } from "@crossexamine/core/internal";
import type { ProjectCheck } from "@crossexamine/ecosystems/checks";
import { inFull } from "@crossexamine/ecosystems/coverage";
import type { Limited, Limits } from "@crossexamine/ecosystems/reach";
import { isSelfContained, type Snapshot } from "@crossexamine/verifier";
import { subjectRuns } from "../checks/left-out.ts";
import { type Conclusion, proven, silent } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";
import { isUnexcused } from "../work/excuses.ts";
import { compareSparingBuilds, compareWithControl, onlyIfGreen } from "../work/run-check.ts";

/** Whether the whole check would end the same way. A part may fail, or find nothing to do, only because it is a part. */
function speaksForWhole(conclusion: Conclusion): boolean {
  const [run] = subjectRuns(conclusion);
  if (conclusion.verdict === "proven" || run?.ending !== "exited") return true;
  const isSettled = conclusion.verdict === "refuted" || hasReason(conclusion, "only_old_failures");
  return isSettled && run.reading.failures.length > 0;
}

/** The conclusion that a part of a check allows, if any. */
async function comparePart(found: ProjectCheck, limited: Limited, snapshot: Snapshot, inquiry: LiveInquiry) {
  const onlySuccessCounts = limited.mayOverreport || (found.prepared && !limited.prepared);
  const conclusion = onlySuccessCounts
    ? await onlyIfGreen(limited.check, snapshot, inquiry)
    : await compareSparingBuilds(found, limited, snapshot, inquiry);
  return conclusion && (limited.part === "" || speaksForWhole(conclusion)) ? conclusion : undefined;
}

/** Whether more tests could not change the conclusion: these have used up the time, or no word excuses their failure. */
async function isFinal(conclusion: Conclusion, found: ProjectCheck, inquiry: LiveInquiry): Promise<boolean> {
  return subjectRuns(conclusion)[0]?.ending === "deadline" || isUnexcused(conclusion, found, inquiry);
}

/**
 * Compares the likely tests. The run that a clean turn needs next starts beside them, and whoever asks for it then
 * waits for that one. It gives way as soon as one of them fails.
 */
async function compareLikely(
  found: ProjectCheck,
  likely: Limited,
  next: Limited | undefined,
  snapshot: Snapshot,
  inquiry: LiveInquiry,
) {
  const { tree } = inquiry;
  const choice = await tree.sandbox();
  const needless = new AbortController();
  if (choice.available && isSelfContained({ ...tree.run, ...choice })) {
    const signal = anySignal(needless.signal, inquiry.signal);
    const check = next?.check ?? (await inFull(found.check, await tree.files()));
    void onlyIfGreen(check, snapshot, { ...inquiry, signal, onProgress: () => {} }).catch(() => {});
  }
  const onProgress: OnProgress = (event) => {
    if (event.type === "run_finished" && event.evidence.exitCode !== 0) needless.abort();
    inquiry.onProgress(event);
  };
  return comparePart(found, likely, snapshot, { ...inquiry, onProgress });
}

/** Rules as `compareWithControl` does, and runs only what the changes can reach, the most likely part first. */
export async function compareReached(
  found: ProjectCheck,
  { likely, reached }: Limits,
  snapshot: Snapshot,
  inquiry: LiveInquiry,
): Promise<Conclusion> {
  if (reached === "nothing") return silent("not_reached", "The changes can reach nothing that it looks at.");
  const early = likely && (await compareLikely(found, likely, reached, snapshot, inquiry));
  if (early && (await isFinal(early, found, inquiry))) return early;
  const conclusion = reached && (await comparePart(found, reached, snapshot, inquiry));
  if (!reached || !conclusion) return compareWithControl(found, snapshot, inquiry);
  if (conclusion.verdict !== "proven" || reached.part === "") return conclusion;
  const shown = `the check passes on ${reached.part}`;
  const message = `The check passed on ${reached.part}, which include all that the changes can reach.`;
  return { ...conclusion, ...proven("rerun_passed", message, conclusion.evidence), shown };
}
