// This entry is all that a hook needs for a turn without a claim, so it must stay quick to load.

export type { AgentAdapter, Sign } from "./agents/adapter.ts";
export { agentNamed, answerTo, readEvent, registerAgent, takes } from "./agents/index.ts";
export type { CommitEvent, Decision, EditEvent, HookEvent, StartEvent, StopEvent, WakeEvent } from "./event.ts";
export { markDelivered } from "./inbox/mark-delivered.ts";
export { screenEvent } from "./screen.ts";
export { mayHavePlugins } from "./trust/quick-look.ts";
