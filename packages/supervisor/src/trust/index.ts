export { type RunRequest, requireSandbox, runLimits, sandboxFor, workspaceFor } from "./sandbox.ts";
export { ownSettings, settingsFor, settingsOnDisk, settingsSince } from "./settings.ts";
export { type TriedCheck, tryCheck } from "./try-check.ts";
