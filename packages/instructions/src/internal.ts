// For Crossexamine's own packages. It may change in any release.

export { requireUnchanged } from "./fix/apply.ts";
