export { type RunRequest, requireSandbox, runLimits, sandboxFor, workspaceFor } from "./sandbox.ts";
export { ownSettings, settingsFor, settingsOnDisk } from "./settings.ts";
