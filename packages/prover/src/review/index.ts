export { type Omission, planReview, type ReviewLimits, type ReviewPlan } from "./plan.ts";
export { findReviewRange, type ReviewRange } from "./range.ts";
export { type ChangeReview, type ChangeReviewRequest, reviewChange } from "./review-change.ts";
export { tryChangeTest } from "./try-test.ts";
