import { basename, dirname, join } from "node:path";
import * as z from "zod/mini";
import type { ProjectFiles } from "../../contract/project.ts";
import type { ParsedFile } from "../../contract/syntax.ts";
import type { Project, TestFile, TestSupport } from "../../contract/tests.ts";
import { readManifest } from "../../files/project.ts";
import { exampleTests } from "./example.ts";
import { jest } from "./jest.ts";
import { mocha } from "./mocha.ts";
import { nodeTest } from "./node-test.ts";
import { packagesAbove, programFor } from "./package.ts";
import { folderForImports } from "./place.ts";
import { vitest } from "./vitest.ts";

const runnerOfModule = new Map([
  ["vitest", "vitest"],
  ["node:test", "node:test"],
  ["@jest/globals", "jest"],
  ["mocha", "mocha"],
]);
/** These can supply `describe` and `it` without an import. */
const withGlobals = ["vitest", "jest", "mocha"] as const;
const settingsNames = { vitest: "vitest.config", jest: "jest.config", mocha: ".mocharc" };
const settingsEndings = ["js", "cjs", "mjs", "ts", "mts", "json", "yml", "yaml"];

/** By what the file imports, and then by its package's scripts and settings. */
async function detect(project: Project, { path }: TestFile, parsed?: ParsedFile): Promise<string | undefined> {
  const [imported] = parsed?.imports().flatMap(({ module }) => runnerOfModule.get(module) ?? []) ?? [];
  if (imported) return imported;

  for (const { folder, testCommands, dependencies } of await packagesAbove(project, path)) {
    const words = testCommands.flat();
    const hasSettings = (name: keyof typeof settingsNames) =>
      settingsEndings.some((ending) => project.paths.has(join(folder, `${settingsNames[name]}.${ending}`)));
    const found =
      withGlobals.find((name) => words.includes(name)) ??
      withGlobals.find((name) => hasSettings(name) || dependencies.includes(name)) ??
      (words.includes("--test") ? "node:test" : undefined);
    if (found) return found;
  }
  return withGlobals.find((name) => programFor(project, path, name) !== name);
}

/** The fields of a package.json that describe the package, and play no part in how it loads. */
const label =
  /^(?:version|description|keywords|author|contributors|license|homepage|repository|bugs|funding|engines|files|\w*[dD]ependencies)$/;

async function relabel(path: string, ...states: ProjectFiles[]): Promise<string | undefined> {
  if (basename(path) !== "package.json") return undefined;
  const read = (state: ProjectFiles) =>
    readManifest(state, dirname(path), basename(path), z.record(z.string(), z.unknown()));
  const [buggy, fixed] = await Promise.all(states.map(read));
  if (!buggy || !fixed) return undefined;
  const fields = [
    ...Object.entries(buggy).filter(([name]) => !label.test(name)),
    ...Object.entries(fixed).filter(([name]) => label.test(name)),
  ];
  return JSON.stringify(Object.fromEntries(fields));
}

export const tests: TestSupport = {
  runners: { vitest, jest, "node:test": nodeTest, mocha },
  detect,
  loadsAtRunTime: true,
  examples: exampleTests(detect),
  place: async (project, _test, { tests, sources }, parsed) =>
    folderForImports(project, parsed?.imports() ?? [], [...tests, ".", "test", ...sources]),

  relabel,
};
