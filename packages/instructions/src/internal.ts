// For Crossexamine's own packages. It may change in any release.

export { requireCommitted, requireUnchanged } from "./fix/apply.ts";
