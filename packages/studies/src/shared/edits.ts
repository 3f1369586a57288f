import type { Edit } from "@crossexamine/ecosystems";
import { editsBetween, type LineEdit } from "@crossexamine/prover/internal";

/** Where two edits overlap, both spans are removed. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let [result, at] = ["", 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(at, Math.max(at, edit.start)) + edit.text;
    at = Math.max(at, edit.end);
  }
  return result + text.slice(at);
}

/** Finds where an offset lies once the edits are made. */
export function movedBy(edits: readonly Edit[], text: string, offset: number): number {
  const before = edits.filter(({ start }) => start < offset);
  return applyEdits(text.slice(0, offset), before).length;
}

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

/** Adjacent lines that a fix changes: `base` is the text before it, and `head` the text after. */
export type Hunk = LineEdit;

export const hunksBetween = (before: string, after: string): Hunk[] =>
  editsBetween(before.split("\n"), after.split("\n"));
