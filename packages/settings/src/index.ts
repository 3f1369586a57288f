export { repositorySettingsFile, userSettingsPath, userStateDir } from "./locations.ts";
export { mergeSettings, type Settings } from "./merge.ts";
export { parseRepositorySettings, readUserSettings } from "./read.ts";
export type { HookMode, RepositorySettings, SandboxChoice, SeatSettings, UserSettings } from "./schema.ts";
