export { type AgentHook, type AgentPlugin, userAgent } from "./agents.ts";
export { registerUserEcosystems } from "./ecosystems.ts";
export { loadFormats, userFormats } from "./formats.ts";
export { loadPlugin, type PluginRequest } from "./load-plugin.ts";
