import type { FlipEvidence, Side, TrialEvidence } from "@crossexamine/core";

/** A test that fails at random flips in one round with a chance of at most 1 in 4, so in six with 1 in 4,096. */
export const defaultRounds = 6;
/** The survey, the observed round and the disguised one. */
export const fewestRounds = 3;

/** With no change to the product there is no fixed side, whatever was named. */
export const sidesOf = ({ change }: FlipEvidence): Side[] => (change.files.length > 0 ? ["buggy", "fixed"] : ["buggy"]);

/** The rounds after the survey. Four times as many tests have four times the chance, which one more round takes back. */
export function laterRounds(opening: FlipEvidence, flippedInSurvey: number): TrialEvidence["role"][] {
  const rounds = Math.max(opening.check.rounds, fewestRounds) + Math.ceil(Math.log2(Math.max(1, flippedInSurvey)) / 2);
  const repeats = Array.from({ length: rounds - fewestRounds }, () => "repeat" as const);
  return sidesOf(opening).length === 2 ? ["observed", "disguised", ...repeats] : ["repeat", "repeat"];
}
