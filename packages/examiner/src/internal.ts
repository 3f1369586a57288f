// For Crossexamine's own packages. It may change in any release.

export { readUnlessTouched } from "./workspace/before-turn.ts";
export { readCommitted } from "./workspace/turn-starts.ts";
