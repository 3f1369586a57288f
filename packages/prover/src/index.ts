export { createBundle } from "./bundle/create.ts";
export { rerunBundle, type VerifiedBundle, verifyBundle } from "./bundle/verify.ts";
export { type ProveRequest, proveTest } from "./prove-test.ts";
export { rejudge } from "./replay/rejudge.ts";
export { type Rerun, type RerunRequest, rerunCase } from "./replay/rerun.ts";
export type { Review } from "./replay/review.ts";
export { findStates, requireExecution, type States } from "./replay/stored-states.ts";
export { readTest, resolveState, type State, workingTree } from "./states.ts";
