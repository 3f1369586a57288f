import type { AgentAdapter } from "./adapter.ts";
import { claude } from "./claude.ts";

/** OpenCode has no hooks. The plugin that `cx init` gives it calls in the documented form. */
export const opencode: AgentAdapter = { ...claude, name: "opencode", format: "opencode" };
