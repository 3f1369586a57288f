export { type Council, type CouncilRequest, convene } from "./council.ts";
export type { Workspace } from "./facts/project.ts";
export type {
  CheckedFact as Finding,
  Decision,
  Hearing,
} from "./hearing.ts";
export type { Panel } from "./panel.ts";
export type { ContextFile } from "./prompts/matter.ts";
