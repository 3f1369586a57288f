import { diffArrays } from "diff";

/** Offsets into a text; `end` is the first one outside. */
export interface Span {
  start: number;
  end: number;
}

export interface Edit extends Span {
  text: string;
}

/** Where two edits overlap, both spans go. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let [result, at] = ["", 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(at, Math.max(at, edit.start)) + edit.text;
    at = Math.max(at, edit.end);
  }
  return result + text.slice(at);
}

/** Where an offset lies once the edits are made. */
export function movedBy(edits: readonly Edit[], text: string, offset: number): number {
  const before = edits.filter(({ start }) => start < offset);
  return applyEdits(text.slice(0, offset), before).length;
}

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

/** Adjacent lines that a fix changes. */
export interface Hunk {
  /** The first line on each side, counted from 1; without lines there, the one that follows. */
  buggyLine: number;
  fixedLine: number;
  removed: string[];
  added: string[];
}

export function hunksBetween(buggy: string, fixed: string): Hunk[] {
  const hunks: Hunk[] = [];
  let [buggyLine, fixedLine] = [1, 1];
  let open: Hunk | undefined;
  for (const { added, removed, value } of diffArrays(buggy.split("\n"), fixed.split("\n"))) {
    if (added || removed) {
      if (!open) {
        open = { buggyLine, fixedLine, removed: [], added: [] };
        hunks.push(open);
      }
      open[added ? "added" : "removed"] = value;
    } else open = undefined;
    if (!added) buggyLine += value.length;
    if (!removed) fixedLine += value.length;
  }
  return hunks;
}
