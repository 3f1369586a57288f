// For Crossexamine's own packages. It may change in any release.

export { findProgram } from "./find.ts";
