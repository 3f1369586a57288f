export { detectAgents, type Surroundings, titleOf } from "./agents/index.ts";
export { applyPlan } from "./apply.ts";
export { findHooksFolder } from "./git/hooks-folder.ts";
export { takeLostGate } from "./git/lost-gate.ts";
export { type InstallStatus, inspectInstall } from "./inspect.ts";
export {
  type AgentName,
  agentNames,
  type FileChange,
  type Launcher,
  type Level,
  type Plan,
  type Target,
} from "./model.ts";
export { type InstallRequest, planInstall, planUninstall, type UninstallRequest } from "./plan.ts";
export { planSecondSeat } from "./second-seat.ts";
export { planSkillInstall, planSkillUninstall } from "./skill/plan.ts";
