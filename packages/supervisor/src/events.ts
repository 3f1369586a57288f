// This entry is all that a hook needs for a turn without a claim, so it must stay quick to load.

export type { AgentAdapter } from "./agents/adapter.ts";
export { agentNamed, answerTo, readEvent } from "./agents/index.ts";
export type { CommitEvent, Decision, HookEvent, StartEvent, StopEvent } from "./event.ts";
export { screenEvent } from "./screen.ts";
export { markDelivered } from "./second-seat/mark-delivered.ts";
