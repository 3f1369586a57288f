export { createBundle } from "./bundle/create.ts";
export { rerunBundle, type VerifiedBundle, verifyBundle } from "./bundle/verify.ts";
export { type Range, rangeBetween } from "./detective/bisect.ts";
export {
  defaultAttempts,
  type Investigation,
  type InvestigationRequest,
  investigate,
} from "./detective/investigate.ts";
export { traceTest } from "./detective/trace-test.ts";
export type { HunterOptions, HuntFailure } from "./hunt/hunter.ts";
export { readTexts, type Texts } from "./hunt/texts.ts";
export { isRemote } from "./intake/address.ts";
export { repositoryOf } from "./intake/find-again.ts";
export { type Intake, type IntakeOptions, openIntake } from "./intake/intake.ts";
export { openRemote, type RemoteRequest } from "./intake/remote.ts";
export { SetupError } from "./intake/setup-error.ts";
export { type ProveRequest, proveTest } from "./prove-test.ts";
export { rejudge } from "./replay/rejudge.ts";
export { type Rerun, type RerunRequest, rerunCase } from "./replay/rerun.ts";
export type { Review } from "./replay/review.ts";
export { findStates, requireExecution, type States } from "./replay/stored-states.ts";
export type { Omission } from "./review/plan.ts";
export { planReview, type ReviewLimits, type ReviewPlan } from "./review/plan.ts";
export { findReviewRange, type ReviewRange } from "./review/range.ts";
export { type ChangeReview, type ChangeReviewRequest, reviewChange } from "./review/review-change.ts";
export { type ReviewSummary, summariseReview } from "./review/summary.ts";
export { readTest, resolveState, type State, workingTree } from "./states.ts";
export { asReported, type ReviewedCase, reviewForeignCase, reviewLedgerCase } from "./stored-cases.ts";
