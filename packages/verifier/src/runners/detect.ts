import { join } from "node:path";
import type { RunnerName } from "@crossexamine/core";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { cargo } from "./cargo/index.ts";
import { go } from "./go/index.ts";
import { jest } from "./javascript/jest.ts";
import { mocha } from "./javascript/mocha.ts";
import { nodeTest } from "./javascript/node-test.ts";
import { packagesAbove, programFor } from "./javascript/package.ts";
import { vitest } from "./javascript/vitest.ts";
import { languageOf } from "./languages.ts";
import { openProject } from "./project.ts";
import { pytest } from "./pytest/index.ts";
import type { Project, Runner, TestFile } from "./runner.ts";

export const runners: Record<RunnerName, Runner> = { pytest, vitest, jest, "node:test": nodeTest, mocha, go, cargo };

const runnerOfModule: Record<string, RunnerName> = {
  vitest: "vitest",
  "node:test": "node:test",
  "@jest/globals": "jest",
  mocha: "mocha",
};
const runnerImport =
  /^[^/\n\r\u2028\u2029]*\b(?:from|require\(|import\()\s*["'](vitest|node:test|@jest\/globals|mocha)["']/m;

/** These can supply `describe` and `it` without an import. */
const withGlobals = ["vitest", "jest", "mocha"] as const;
const settingsNames = { vitest: "vitest.config", jest: "jest.config", mocha: ".mocharc" };
const settingsEndings = ["js", "cjs", "mjs", "ts", "mts", "json", "yml", "yaml"];

async function javascriptRunner(project: Project, { path, content }: TestFile): Promise<RunnerName | undefined> {
  const imported = runnerOfModule[runnerImport.exec(content)?.[1] ?? ""];
  if (imported) return imported;
  for (const { folder, testCommands, dependencies } of await packagesAbove(project, path)) {
    const words = testCommands.flat();
    const hasSettings = (name: keyof typeof settingsNames) =>
      settingsEndings.some((ending) => project.files.has(join(folder, `${settingsNames[name]}.${ending}`)));
    const found =
      withGlobals.find((name) => words.includes(name)) ??
      withGlobals.find((name) => hasSettings(name) || dependencies.includes(name)) ??
      (words.includes("--test") ? "node:test" : undefined);
    if (found) return found;
  }
  return withGlobals.find((name) => programFor(project, path, name) !== name);
}

export async function runnerIn(project: Project, test: TestFile): Promise<RunnerName | undefined> {
  const language = languageOf(test.path);
  if (language === "javascript") return javascriptRunner(project, test);
  return Object.values(runners).find((runner) => runner.language === language)?.name;
}

/** The runner for a test file: by its language, then by what it imports, then by its package's scripts and settings. */
export async function detectRunner(snapshot: Snapshot, test: TestFile): Promise<RunnerName | undefined> {
  return runnerIn(await openProject(snapshot), test);
}
