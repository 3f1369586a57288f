import type { Verdict } from "../case.ts";

/** What is known of one reason code. */
export interface ReasonEntry<Allowed extends Verdict = Verdict> {
  /** The verdicts that may be given for this reason. */
  verdicts: readonly Allowed[];
  /** What the reason means, for someone who has never read the code. */
  meaning: string;
  /** What that person can do next. It is empty for a proof. */
  remedy: string;
}

export const reason = <Allowed extends Verdict>(
  verdicts: readonly Allowed[],
  meaning: string,
  remedy: string,
): ReasonEntry<Allowed> => ({ verdicts, meaning, remedy });

/** A claim that holds leaves nothing to put right. */
export const proof = (meaning: string): ReasonEntry<"proven"> => reason(["proven"], meaning, "");

export const refutation = (meaning: string, remedy: string): ReasonEntry<"refuted"> =>
  reason(["refuted"], meaning, remedy);

export const warning = (meaning: string, remedy: string): ReasonEntry<"warning"> =>
  reason(["warning"], meaning, remedy);

export const silence = (meaning: string, remedy: string): ReasonEntry<"insufficient_evidence"> =>
  reason(["insufficient_evidence"], meaning, remedy);

export const block = (meaning: string, remedy: string): ReasonEntry<"blocked"> => reason(["blocked"], meaning, remedy);
