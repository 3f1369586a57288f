// For Crossexamine's own packages. It may change in any release.

export { DiskError, diskError } from "./disk-fault.ts";
export { removeTree } from "./remove-tree.ts";
export { retryAfterMs } from "./retry.ts";
export { activeVariable } from "./run-process.ts";
