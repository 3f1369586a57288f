export { registerUserEcosystems } from "./ecosystems.ts";
export { loadPlugin, type PluginRequest } from "./load-plugin.ts";
