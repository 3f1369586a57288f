// For Crossexamine's own packages. It may change in any release.

export { isAsserted } from "./modality.ts";
export { readStatements, type Statement } from "./reading/statements.ts";
