import { basename } from "node:path";
import type { Failure } from "@crossexamine/core";
import { endsWithPath, tidyPath } from "../paths.ts";
import { ownName } from "../test-names.ts";
import type { AgentChanges } from "../workspace/agent-changes.ts";
import { type ChangedFile, isSourceFile, readChangedFiles } from "../workspace/changed-files.ts";
import type { LiveTree } from "../workspace/live-tree.ts";
import { lineReachingOutside } from "../workspace/outside-resources.ts";

/** What the agent's changes say about a failure. */
export interface ChangedCode {
  isNewTest(failure: Failure): boolean;
  resourceNeededBy(failure: Failure): string | undefined;
}

/** Matches the name, with any extension or none, within a quoted path or an import. */
function asPath(name: string): RegExp {
  const stem = name.replace(/(?<=.)\.\w+$/, "").replace(/\W/g, "\\$&");
  return new RegExp(`["'\`/]${stem}(\\.\\w+)?["'\`/]`);
}

export async function readChangedCode(changes: AgentChanges, tree: LiveTree): Promise<ChangedCode> {
  const files = await readChangedFiles(
    changes.own.map(({ path }) => path).filter(isSourceFile),
    changes.control,
    await tree.snapshot(),
  );
  const ignored = [...new Set((await tree.ignored()).map((path) => basename(path)))];

  function newTestFile(failure: Failure): ChangedFile | undefined {
    const name = ownName(failure.name);
    const place = tidyPath(failure.file ?? "");
    const holds = ({ path, after = "" }: ChangedFile) =>
      place === "" ? name !== "" && after.includes(name) : endsWithPath(path, place) || endsWithPath(place, path);
    const isTest = ({ path }: ChangedFile) => /test|spec/i.test(path) || failure.cause !== "compile";
    return files.find((file) => holds(file) && isTest(file) && !file.before?.includes(name));
  }

  function resourceNeededBy(failure: Failure): string | undefined {
    const lines = [
      ...files.flatMap(({ addedLines }) => addedLines),
      ...(newTestFile(failure)?.after?.split("\n") ?? []),
    ];
    const missing = ignored.find((name) => {
      const pattern = asPath(name);
      return [failure.message, ...lines].some((line) => pattern.test(line));
    });
    if (missing) return `${missing}, which git ignores`;
    // A compiler or linter runs none of the code.
    return failure.cause === "compile" ? undefined : lineReachingOutside(lines);
  }

  return { isNewTest: (failure) => newTestFile(failure) !== undefined, resourceNeededBy };
}
