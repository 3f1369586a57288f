import type { Omission } from "./plan.ts";
import type { ReviewRange } from "./range.ts";
import type { ChangeReview } from "./review-change.ts";

/** The `review` part of the JSON that `cx review` prints. */
export interface ReviewSummary extends Pick<ChangeReview, "examined" | "usage"> {
  base: string;
  head: string;
  /** This is false if the budget, a failed seat or a cancellation left product code unexamined or a suspicion untried. */
  complete: boolean;
  notExamined: Omission[];
  /** Each finding names its Case by id. */
  findings: ({ id: string } & Omit<ChangeReview["findings"][number], "case">)[];
}

/** A file that is left out for any other reason, such as being binary, could not have been reviewed anyway. */
const gapReasons: Omission["reason"][] = ["budget", "seat_failed", "cancelled"];

/** Sums up a review for publication. Its suspicions are unproven, so they are left out. */
export function summariseReview(
  { examined, omitted, usage, findings, failure }: ChangeReview,
  { base, head, isCancelled = false }: Pick<ReviewRange, "base" | "head"> & { isCancelled?: boolean },
): ReviewSummary {
  return {
    base,
    head,
    complete: !failure && !isCancelled && !omitted.some(({ reason }) => gapReasons.includes(reason)),
    examined,
    notExamined: omitted,
    findings: findings.map(({ case: { id }, ...rest }) => ({ id, ...rest })),
    usage,
  };
}
