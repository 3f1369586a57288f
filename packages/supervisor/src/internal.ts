// For Crossexamine's own packages. It may change in any release.

export { importFile } from "./plugins/import-file.ts";
export { casesStillStanding, staleInstructions } from "./since-earlier.ts";
