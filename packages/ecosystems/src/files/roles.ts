// What a file is for, by its path alone.

import { posix } from "node:path";
import { gathered, joined } from "../catalogue.ts";
import { isManifest, isTestPath, sourceOf } from "./kinds.ts";

const wholeName = (choices: string) => `(?:^|/)${choices}$`;

/** Whether a file belongs to the tests, or is in a language that keeps tests beside the code. */
export const mayHoldTests = (path: string): boolean => isTestPath(path) || sourceOf(path)?.hasInlineTests === true;

const generatedFile = joined(
  ({ source }) => source?.generatedFiles,
  (choices) => `${choices}$`,
);

/** Whether a language's tools write files of this name. */
export const isGenerated = (path: string): boolean => generatedFile().test(path);

/** Whether a file declares types, and holds nothing that runs. */
export const holdsOnlyTypes = (path: string): boolean => sourceOf(path)?.typeFiles?.test(path) ?? false;

const taskFileNames = gathered(({ taskRunners }) => taskRunners?.flatMap(({ files }) => files?.names ?? []));

export const definesTasks = (path: string): boolean => taskFileNames().includes(posix.basename(path));

const runnerSettings = joined(({ source }) => source?.testSettings?.files, wholeName);
const sharedSettings = joined(({ source }) => source?.testSettings?.sharedFiles, wholeName);
const settingsLine = joined(({ source }) => source?.testSettings?.lines);

/** Whether a file says which tests run: as a `runner`'s own, among other `settings`, or in a `manifest` or task file. */
export function testSettingsIn(path: string): "runner" | "settings" | "manifest" | undefined {
  if (runnerSettings().test(path)) return "runner";
  if (sharedSettings().test(path)) return "settings";
  return isManifest(path) || definesTasks(path) ? "manifest" : undefined;
}

/** Whether a line of such a file may be about the tests. */
export const mayConcernTests = (line: string): boolean =>
  /test|ignore|deselect/i.test(line) || settingsLine().test(line);

const testHelper = joined(({ source }) => source?.testHelpers, wholeName);

/** Whether a runner loads the file for every test. */
export const setsUpTests = (path: string): boolean => testHelper().test(path) || runnerSettings().test(path);

const dependencyList = joined(({ source }) => source?.dependencyLists, wholeName);
const compilerSettings = joined(({ source }) => source?.compilerSettings, wholeName);

/** Whether a file beside the manifests and lockfiles lists dependencies. */
export const listsDependencies = (path: string): boolean => dependencyList().test(path);

export const isCompilerSettings = (path: string): boolean => compilerSettings().test(path);
