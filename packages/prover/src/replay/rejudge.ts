import { type Case, hasReason } from "@crossexamine/core";
import { explainReason } from "@crossexamine/core/reasons";
import { type Review, type ReviewOptions, reviewOf, undecided } from "./review.ts";
import { reviewExamined } from "./review-examined.ts";
import { flipsIn, reviewFlip, strayTrials } from "./review-flip.ts";

/** A flip check gives only these two. Any other verdict beside one was drawn from it by the examiner. */
export const isDecidedByFlip = ({ verdict, reason, evidence }: Case): boolean =>
  evidence.some(({ type }) => type === "flip") &&
  (verdict === "proven" || verdict === "insufficient_evidence" || hasReason({ reason }, "test_flipped"));

/** Judges a Case's stored evidence again, with no model and no execution. */
export function rejudge(stored: Case, options: ReviewOptions = {}): Review {
  // A later release may have written it, by rules that this one cannot apply.
  if (!explainReason(stored.reason.code))
    return undecided(`This release does not know the reason ${stored.reason.code}.`);
  const flips = flipsIn(stored.evidence);
  const stray = flips.flatMap(strayTrials);
  if (stray.length > 0) return reviewOf(stray);
  const last = flips.at(-1);
  return last && isDecidedByFlip(stored) ? reviewFlip(stored, last, options) : reviewExamined(stored, options);
}
