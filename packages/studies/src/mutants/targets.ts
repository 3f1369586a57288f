import type { ChangedFile, LineRange } from "@crossexamine/core";
import { type Code, ecosystemOf, type Routine, touches } from "@crossexamine/ecosystems";
import { readSnapshotFile, secretFilesOf } from "@crossexamine/verifier";
import { hunksBetween } from "../shared/edits.ts";
import type { EditableSubject } from "../shared/subject.ts";

/** A file of the fixed state, and where the fix lies in it. */
export interface Target {
  path: string;
  text: string;
  code: Code;
  /** The lines of code that the fix wrote. */
  fixedLines: LineRange[];
  /** The functions in which the fix wrote or removed code. Outside any function, the statement stands in. */
  functions: Routine[];
}

const rangesOf = ({ statements, declarations }: ChangedFile["fixed"]) => [...statements, ...declarations];

/** Lists the line before each place where code was only removed. */
function removalsIn(file: ChangedFile, buggy: string, fixed: string): number[] {
  return hunksBetween(buggy, fixed)
    .filter(({ base }) => touches([base.start, base.start + base.lines.length - 1], rangesOf(file.buggy)))
    .filter(({ head }) => head.lines.length === 0)
    .map(({ head }) => Math.max(1, head.start - 1));
}

/** Lists the changed files whose code runs and is in the test's language. */
export const changedCode = ({ opening, test, editor }: EditableSubject): ChangedFile[] =>
  opening.change.files.filter(
    ({ kind, path }) =>
      kind === "code" && ecosystemOf(path) === ecosystemOf(test.path) && !editor.holdsOnlyTypes?.(path),
  );

export async function findTargets(subject: EditableSubject): Promise<Target[]> {
  const { buggy, fixed, editor } = subject;
  const targets: Target[] = [];
  // A report on mutants quotes the files that they are in.
  const secret = await secretFilesOf(fixed);
  for (const file of changedCode(subject).filter(({ path }) => !secret.has(path))) {
    const { path } = file;
    const [before = "", text] = await Promise.all([readSnapshotFile(buggy, path), readSnapshotFile(fixed, path)]);
    if (text === undefined) continue;
    const [code, fixedLines] = [editor.parse(path, text), rangesOf(file.fixed)];
    const written = fixedLines.flatMap(([first, last]) =>
      Array.from({ length: last - first + 1 }, (_, n) => first + n),
    );
    const around = [...written, ...removalsIn(file, before, text)].flatMap((line) => code.routineOn(line) ?? []);
    const functions = [...new Map(around.map((each) => [String(each.lines), each])).values()];
    targets.push({ path, text, code, fixedLines, functions });
  }
  return targets;
}
