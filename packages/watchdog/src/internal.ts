// For Crossexamine's own packages. It may change in any release.

export { diskError } from "./disk-fault.ts";
export { activeVariable } from "./run-process.ts";
