import type { CheckKind } from "@crossexamine/core";
import { isTestPath, type Mark, suppressionsIn } from "@crossexamine/ecosystems";
import type { ChangedFile } from "../workspace/changed-files.ts";

/** A file that gained marks which silence a check. */
export interface Silenced {
  path: string;
  marks: Mark[];
  /** The file as it would be without them. */
  without: string;
}

const lineAround = (text: string, { start, end }: Mark) => {
  const lineEnd = text.indexOf("\n", end);
  return { from: text.lastIndexOf("\n", start - 1) + 1, to: lineEnd === -1 ? text.length : lineEnd };
};

/** An empty line or a trailing space that was left behind would be a fault of its own to a linter. */
function takeOut(text: string, mark: Mark): string {
  const { from, to } = lineAround(text, mark);
  const rest = (text.slice(from, mark.start) + text.slice(mark.end, to)).trimEnd();
  return text.slice(0, from) + (rest === "" ? text.slice(to + 1) : rest + text.slice(to));
}

/** The marks that the changes add. One that moved, even to another file, or whose line was edited, is not new. */
export function addedMarks(files: ChangedFile[], kind: CheckKind): Silenced[] {
  const marksIn = (path: string, text = "") => suppressionsIn(path, text, kind);
  const gains = new Map<string, number>();
  for (const { path, before, after } of files) {
    for (const { text } of marksIn(path, after)) gains.set(text.trim(), (gains.get(text.trim()) ?? 0) + 1);
    for (const { text } of marksIn(path, before)) gains.set(text.trim(), (gains.get(text.trim()) ?? 0) - 1);
  }
  return files.flatMap(({ path, before, after = "", addedLines }) => {
    // Tests misuse types on purpose.
    if (kind !== "test" && isTestPath(path)) return [];
    const isOnNewLine = (mark: Mark) => {
      const { from, to } = lineAround(after, mark);
      return addedLines.includes(after.slice(from, to).split("\n")[0]?.trim() ?? "");
    };
    const all = marksIn(path, after);
    const marks = all.filter((mark) => (gains.get(mark.text.trim()) ?? 0) > 0 && isOnNewLine(mark));
    const hasMore = all.length > marksIn(path, before).length;
    return hasMore && marks.length > 0 ? { path, marks, without: marks.reduceRight(takeOut, after) } : [];
  });
}
