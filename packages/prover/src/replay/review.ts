import type { Ruling } from "@crossexamine/core";

/** What came of judging a Case's stored evidence again. */
export interface Review {
  /** `undecided`: nothing is at odds, but the evidence cannot confirm the verdict either. */
  status: "supported" | "undecided" | "differs";
  /** Where the Case and its evidence disagree, a sentence each. */
  differences: string[];
  /** What could not be checked, a sentence each. */
  limits: string[];
}

export interface ReviewOptions {
  /**
   * A signature or the hash chain shows that the Case is as it was written. Other words for the same ruling then
   * come from another release and not from an edit.
   */
  sealed?: boolean;
}

export const reviewOf = (differences: string[], limits: string[] = []): Review => ({
  status: differences.length > 0 ? "differs" : "supported",
  differences,
  limits,
});

export const undecided = (limit: string): Review => ({ status: "undecided", differences: [], limits: [limit] });

export const maskedAway = undecided("Secrets were masked in the very text that the verdict rests on.");

export const labelOf = ({ verdict, reason }: Ruling): string => `${verdict} (${reason.code})`;

export const sameRuling = (one: Ruling, other: Ruling): boolean => labelOf(one) === labelOf(other);
