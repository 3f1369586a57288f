import { basename, dirname, join } from "node:path";
import { InputError, type OwnCommand } from "@crossexamine/core";
import { ecosystems, gathered } from "../catalogue.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import type { Project, Runner, TestFile, TestSupport } from "../contract/tests.ts";
import { ecosystemOf, isTestPath } from "../files/kinds.ts";
import { parseFile, parserFault } from "../syntax/load.ts";

/** The names of the test runners that a proof can use. */
export const runnerNames = gathered(({ tests }) => tests?.runners);

export interface LoadedRunner {
  ecosystem: Ecosystem;
  support: TestSupport;
  runner: Runner;
}

export async function loadRunner(name: string): Promise<LoadedRunner> {
  const ecosystem = ecosystems().find(({ tests }) => tests?.runners.includes(name));
  const support = await ecosystem?.tests?.load();
  const runner = support?.runners[name];
  if (ecosystem && support && runner) return { ecosystem, support, runner };
  throw new InputError(`There is no test runner named ${name}.`, `Name one of ${runnerNames().join(", ")}.`);
}

/** Stands for the runner in a proof that uses the user's own command. */
export const commandRunnerName = "command";

export const loadCommandRunner = async (command: OwnCommand): Promise<Runner> =>
  (await import("./own-command/index.ts")).runnerOfCommand(command);

/** The name of the runner for a test file, if its language has one and the project shows which. */
export async function runnerFor(project: Project, test: TestFile): Promise<string | undefined> {
  const tests = ecosystemOf(test.path)?.tests;
  const support = await tests?.load();
  if (!support?.detect) return tests?.runners[0];
  // A file's imports may name another runner than its project does.
  if (await parserFault(test.path)) return undefined;
  return support.detect(project, test, await parseFile(test.path, test.content));
}

function foldersByFrequency(paths: string[]): string[] {
  const counts = new Map<string, number>();
  for (const folder of paths.map(dirname)) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([folder]) => folder);
}

/** A place for a test file from outside the repository: among the project's tests, where its imports work. */
export async function placeTestIn(project: Project, test: TestFile): Promise<TestFile> {
  const ecosystem = ecosystemOf(test.path);
  const own = [...project.paths].filter((path) => ecosystemOf(path) === ecosystem);
  const folders = { tests: foldersByFrequency(own.filter(isTestPath)), sources: foldersByFrequency(own) };
  const support = await ecosystem?.tests?.load();
  const folder = await support?.place?.(project, test, folders, await parseFile(test.path, test.content));
  return { path: join(folder ?? ".", basename(test.path)), content: test.content };
}
