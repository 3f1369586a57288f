// For Crossexamine's own packages. It may change in any release.

export { staleInstructions } from "./drift/stale-instructions.ts";
export { importFile } from "./plugins/import-file.ts";
