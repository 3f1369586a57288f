// For Crossexamine's own packages. It may change in any release.

export { isProduct } from "./detective/leads.ts";
export { nearestTests } from "./hunt/conventions.ts";
export { adviceFor, describeTrial, testRules } from "./hunt/guidance.ts";
export { createHunter } from "./hunt/hunter.ts";
export { placeNewTest } from "./hunt/place.ts";
export { withView } from "./hunt/texts.ts";
export { unmasked } from "./replay/execute.ts";
export { trustIn } from "./replay/trust.ts";
export { type Edit as LineEdit, editsBetween } from "./review/edits.ts";
export { passingFailures } from "./review/examine-parts.ts";
