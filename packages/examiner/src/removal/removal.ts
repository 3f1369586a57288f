import type { Evidence, Failure } from "@crossexamine/core";

/** Only a failed assertion can refute, so where there is one the rest are left out. */
export const mostTelling = (failures: Failure[]): Failure[] =>
  failures.some(({ cause }) => cause === "assertion")
    ? failures.filter(({ cause }) => cause === "assertion")
    : failures;

/** Tests from the start of the turn that fail on the new code. */
export interface Removal {
  failures: [Failure, ...Failure[]];
  evidence: Evidence[];
  /** What became of them, as the end of a sentence. */
  fate: string;
  /** They no longer run in any form, and nothing but the code explains their failure. */
  plain: boolean;
}
