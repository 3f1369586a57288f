export { removeTree } from "./remove-tree.ts";
export { activeVariable, type Limits, type ProcessRequest, type ProcessResult, runProcess } from "./run-process.ts";
export { onShutdown } from "./shutdown.ts";
export { reapTempDirs, withTempDir } from "./temp-dir.ts";
