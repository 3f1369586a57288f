// For Crossexamine's own packages. It may change in any release.

export { type Range, rangeBetween } from "./detective/bisect.ts";
export { defaultAttempts } from "./detective/investigate.ts";
export { isProduct } from "./detective/leads.ts";
export { traceTest } from "./detective/trace-test.ts";
export { nearestTests } from "./hunt/conventions.ts";
export { adviceFor, describeTrial, testRules } from "./hunt/guidance.ts";
export { createHunter, type HunterOptions, type HuntFailure } from "./hunt/hunter.ts";
export { placeNewTest } from "./hunt/place.ts";
export { readTexts, type Texts, withView } from "./hunt/texts.ts";
export { isRemote } from "./intake/address.ts";
export { repositoryOf } from "./intake/find-again.ts";
export { unmasked } from "./replay/execute.ts";
export { requireExecution } from "./replay/stored-states.ts";
export { trustIn } from "./replay/trust.ts";
export { type Edit as LineEdit, editsBetween } from "./review/edits.ts";
export { passingFailures } from "./review/examine-parts.ts";
export type { Omission } from "./review/plan.ts";
export { findReviewRange, type ReviewRange } from "./review/range.ts";
