export { type ProveRequest, proveTest } from "./prove-test.ts";
export { readTest, resolveState, type State, workingTree } from "./states.ts";
