// For Crossexamine's own packages. It may change in any release.

export { mayCauseDrift } from "./changes.ts";
export { requireUnchanged } from "./fix/apply.ts";
