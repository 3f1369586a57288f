export { snapshotOfFolder, withFolderRepository } from "./flip/folders.ts";
export { type FlipRuling, judgeFlip } from "./flip/judge-flip.ts";
export type { FlipRequest } from "./flip/prepare.ts";
export { runFlip } from "./flip/run-flip.ts";
export { runTrial, type TrialRequest, type TrialSettings } from "./flip/trial.ts";
export { detectRunner } from "./runners/detect.ts";
export { isInert, isTestPath, type Language, languageOf } from "./runners/languages.ts";
export { placeTest } from "./runners/place.ts";
export type { TestFile } from "./runners/runner.ts";
