import type { Side } from "@crossexamine/core";
import { isTestPath } from "@crossexamine/ecosystems";
import { readSnapshotFile } from "@crossexamine/verifier";
import { changedCode } from "../mutants/targets.ts";
import { applyEdits } from "../shared/edits.ts";
import type { EditableSubject } from "../shared/subject.ts";
import { runTest } from "../shared/trials.ts";

/** Puts a probe before each changed statement. It stops the test and reports the stack's files, innermost first. */
async function probedFiles(subject: EditableSubject, side: Side): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const { path, [side]: changed } of changedCode(subject)) {
    const text = changed.statements.length > 0 ? await readSnapshotFile(subject[side], path) : undefined;
    if (text === undefined) continue;
    const code = subject.editor.parse(path, text);
    const probes = changed.statements.flatMap(([line]) => code.stackProbe(line));
    if (probes.length > 0) files[path] = applyEdits(text, probes);
  }
  return files;
}

/** Lists the file of each frame between the test and the first changed statement that it reaches. */
export async function framesBetween(subject: EditableSubject): Promise<string[] | undefined> {
  for (const side of ["fixed", "buggy"] as const) {
    const files = await probedFiles(subject, side);
    if (Object.keys(files).length === 0) continue;
    const { tests, problems, output } = await runTest(subject, { snapshot: subject[side], files });
    const said = [...tests.map(({ error }) => error?.message), ...problems, output].join("\n");
    const [, ...callers] = /cx-stack<([^>\n]+)>/.exec(said)?.[1]?.split("|") ?? [];
    const test = callers.findIndex((path) => path === subject.test.path || isTestPath(path));
    // A stack that does not lead back to the test, as after a timer, gives no distance.
    if (test !== -1) return callers.slice(0, test);
  }
  return undefined;
}
