import type { Case, Evidence, ReasonCode } from "@crossexamine/core";

const removalCodes: string[] = ["green_by_removal", "silenced_test_throws"] satisfies ReasonCode[];

const isTrial = (piece: Evidence) => piece.type === "trial";
const isRepeat = (piece: Evidence) => "role" in piece && piece.role === "repeat";

/** The old test file runs on the new code; then the new file, if any; then the old again; last, perhaps, on the old code. */
function trialLabel(evidence: readonly Evidence[], index: number): string | undefined {
  const repeat = evidence.findLastIndex(isRepeat);
  if (index < evidence.findIndex(isTrial)) return undefined;
  if (index === evidence.findIndex(isTrial)) return "the old tests on the new code";
  if (index < repeat) return "the new tests on the new code";
  return index === repeat ? "the old tests on the new code, again" : "the old tests on the old code";
}

/** These three runs end the evidence, after those of the claim itself. */
const commandLabels = [
  "the old test command on the new code",
  "the old test command on the new code, again",
  "the new test command on the new code",
];

/** What a piece of a Case's evidence ran, where the Case is about removed tests: the usual roles would mislead there. */
export function removalLabel({ reason, evidence }: Case, index: number): string | undefined {
  if (!removalCodes.includes(reason.code)) return undefined;
  if (evidence.some(isTrial)) return trialLabel(evidence, index);
  return commandLabels[index - (evidence.length - commandLabels.length)];
}
