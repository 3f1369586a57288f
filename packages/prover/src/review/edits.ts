import { diffArrays } from "diff";
import type { Block } from "./outline.ts";

/** A run of changed lines. Each side's `start` counts from 1; where it has no lines, that is the line that follows. */
export interface Edit {
  base: { start: number; lines: string[] };
  head: { start: number; lines: string[] };
}

/** Both versions of a file. An absent one has no lines. */
export interface FileDiff {
  path: string;
  status: "added" | "modified" | "deleted";
  headLines: string[];
  /** The head's functions and classes. */
  outline: Block[];
  edits: Edit[];
  /** A line of either version, as a seat may see it. */
  mask(line: string): string;
}

/** The work grows with the square of this. A file that differs more counts as rewritten. */
const maxEditLength = 3000;

export const linesOf = (text = ""): string[] => (text === "" ? [] : text.replace(/\n$/, "").split("\n"));

export const numbersOf = ({ start, lines }: Edit["head"]): number[] => lines.map((_, index) => start + index);

/** By its looks alone, so it serves to rank and never to rule. */
export const holdsCode = (line: string): boolean =>
  !/^\s*(?:#(?!\[|\w)|\/\/|\/\*|\*[ /]|\*$)|^[\s{}()[\];,]*$/.test(line);

export function editsBetween(base: string[], head: string[]): Edit[] {
  const plain = (lines: string[]) => lines.map((line) => line.replace(/\r$/, ""));
  const runs = diffArrays(plain(base), plain(head), { maxEditLength });
  if (!runs) return [{ base: { start: 1, lines: base }, head: { start: 1, lines: head } }];
  const edits: Edit[] = [];
  const next = { base: 1, head: 1 };
  let open: Edit | undefined;
  for (const { added, removed, value } of runs) {
    if (added || removed) {
      open ??= { base: { start: next.base, lines: [] }, head: { start: next.head, lines: [] } };
      if (edits.at(-1) !== open) edits.push(open);
      const [side, lines] = added ? [open.head, head] : [open.base, base];
      side.lines = lines.slice(side.start - 1, side.start - 1 + value.length);
    } else open = undefined;
    if (!added) next.base += value.length;
    if (!removed) next.head += value.length;
  }
  return edits;
}

/** The head's text without this one edit. */
export function undo({ headLines }: FileDiff, { base, head }: Edit): string {
  const [before, after] = [headLines.slice(0, head.start - 1), headLines.slice(head.start - 1 + head.lines.length)];
  return `${[...before, ...base.lines, ...after].join("\n")}\n`;
}
