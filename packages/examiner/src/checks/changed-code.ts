import { basename } from "node:path";
import type { Failure } from "@crossexamine/core";
import { escapeRegExp } from "@crossexamine/core/internal";
import { isSource } from "@crossexamine/ecosystems";
import { endsWithPath, tidyPath } from "../paths.ts";
import { ownName } from "../test-names.ts";
import type { AgentChanges } from "../workspace/agent-changes.ts";
import { type ChangedFile, readChangedFiles } from "../workspace/changed-files.ts";
import { ignoredSourceDeclaring, readIgnoredSources } from "../workspace/ignored-sources.ts";
import { variableReadByImports } from "../workspace/imported-variables.ts";
import type { LiveTree } from "../workspace/live-tree.ts";
import { lineReachingOutside } from "../workspace/outside-resources.ts";

/** What the agent's changes say about a failure. */
export interface ChangedCode {
  isNewTest(failure: Failure): boolean;
  resourceNeededBy(failure: Failure): string | undefined;
}

/** Matches the name, with any extension or none, within a quoted path or an import. */
function asPath(name: string): RegExp {
  const stem = escapeRegExp(name.replace(/(?<=.)\.\w+$/, ""));
  return new RegExp(`["'\`/]${stem}(\\.\\w+)?["'\`/]`);
}

function newTestFile(failure: Failure, files: ChangedFile[]): ChangedFile | undefined {
  const name = ownName(failure.name);
  const place = tidyPath(failure.file ?? "");
  const holds = ({ path, after = "" }: ChangedFile) =>
    place === "" ? name !== "" && after.includes(name) : endsWithPath(path, place) || endsWithPath(place, path);
  const isTest = ({ path }: ChangedFile) => /test|spec/i.test(path) || failure.cause !== "compile";
  return files.find((file) => holds(file) && isTest(file) && !file.before?.includes(name));
}

export async function readChangedCode(changes: AgentChanges, tree: LiveTree): Promise<ChangedCode> {
  const paths = changes.own.map(({ path }) => path).filter(isSource);
  const files = await readChangedFiles(paths, changes.control, await tree.snapshot());
  const ignored = [...new Set((await tree.ignored()).map((path) => basename(path)))];
  const ignoredSources = await readIgnoredSources(tree);
  const [readByOldTests, readByNewTests] = [
    await variableReadByImports(
      files.map(({ path, after = "", addedLines }) => ({ path, text: after, onlyLines: addedLines })),
      tree,
    ),
    await variableReadByImports(
      files.map(({ path, after = "" }) => ({ path, text: after })),
      tree,
    ),
  ];

  function resourceNeededBy(failure: Failure): string | undefined {
    const testFile = newTestFile(failure, files);
    const lines = [...files.flatMap(({ addedLines }) => addedLines), ...(testFile?.after?.split("\n") ?? [])];
    const isMentioned = (name: string) => {
      const pattern = asPath(name);
      return [failure.message, ...lines].some((line) => pattern.test(line));
    };
    const missing = ignored.find(isMentioned) ?? ignoredSourceDeclaring(failure, ignoredSources);
    if (missing) return `${missing}, which git ignores`;
    // A compiler or linter runs none of the code.
    if (failure.cause === "compile") return undefined;
    return lineReachingOutside(lines) ?? (testFile ? readByNewTests : readByOldTests);
  }

  return { isNewTest: (failure) => newTestFile(failure, files) !== undefined, resourceNeededBy };
}
