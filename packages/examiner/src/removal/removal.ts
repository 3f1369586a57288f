import type { Evidence, Failure } from "@crossexamine/core";

/** Tests from the start of the turn that fail an assertion on the new code. */
export interface Removal {
  failures: [Failure, ...Failure[]];
  evidence: Evidence[];
  /** What became of them, as the end of a sentence. */
  fate: string;
  /** They no longer run in any form, and nothing but the code explains their failure. */
  plain: boolean;
}
