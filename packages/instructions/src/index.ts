export { mayCauseDrift, mayHaveDrifted } from "./changes.ts";
export { type CheckOptions, type CheckResult, checkInstructions } from "./check.ts";
export { globalInstructionFiles } from "./discovery/global.ts";
export type { Execution } from "./execute/execute.ts";
export { applyPatch } from "./fix/apply.ts";
export { Patch, planRepair, type Repair, type RepairOptions } from "./fix/plan.ts";
export { openProject } from "./project/open.ts";
export type { Project } from "./project/project.ts";
export type { Ask } from "./seat/ask.ts";
