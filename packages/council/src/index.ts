export { type Council, type CouncilRequest, convene } from "./council.ts";
export type { Workspace } from "./facts/grounds.ts";
export type { Decision, Finding, Hearing } from "./hearing.ts";
export type { Panel } from "./panel.ts";
export type { ContextFile } from "./prompts/matter.ts";
