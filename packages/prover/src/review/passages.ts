import { type Edit, type FileDiff, numbersOf } from "./edits.ts";
import { type Block, blocksAround } from "./outline.ts";

/** A stretch of a diff as a seat reads it. */
export interface Passage {
  path: string;
  rows: string[];
  /** The first and last of the head's lines that it concerns. */
  lines: [number, number];
  /** The functions and classes that it changes, the innermost first. */
  names: string[];
}

interface Row {
  line: number;
  text: string;
  isChanged: boolean;
}

const contextLines = 6;
/** A function is shown whole, as far as it lies this near to an edit. */
const functionReach = 40;
const longestRow = 300;

const span = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

function rowsOf({ headLines, edits, mask }: FileDiff, context: ReadonlySet<number>): Row[] {
  const row = (mark: string, line: number, text: string): Row => ({
    line,
    text: `${mark}${mark === "-" ? "" : line}\t${mask(text).trimEnd().slice(0, longestRow)}`,
    isChanged: mark !== " ",
  });
  const removed = new Map(edits.map(({ base, head }) => [head.start, base.lines]));
  const added = new Set(edits.flatMap(({ head }) => numbersOf(head)));
  return span(1, headLines.length + 1).flatMap((line) => {
    const [gone, text] = [(removed.get(line) ?? []).map((old) => row("-", line, old)), headLines[line - 1]];
    if (text === undefined) return gone;
    if (added.has(line)) return [...gone, row("+", line, text)];
    if (context.has(line)) return [...gone, row(" ", line, text)];
    return context.has(line - 1) ? [{ line, text: "…", isChanged: false }] : [];
  });
}

/** The file's edits inside their functions, in passages of at most `mostRows`. */
export function passagesOf(file: FileDiff, mostRows: number): Passage[] {
  const { outline } = file;
  const contextOf = ({ head: { start, lines } }: Edit) => {
    const end = start + lines.length - 1;
    const blocks = [...blocksAround(outline, start), ...blocksAround(outline, end)];
    const [opening, closing] = [blocksAround(outline, start).at(-1), blocksAround(outline, end).at(-1)];
    const first = Math.min(start - contextLines, Math.max(opening?.first ?? start, start - functionReach));
    const last = Math.max(end + contextLines, Math.min(closing?.last ?? end, end + functionReach));
    return [...blocks.map((block) => block.first), ...span(first, last)];
  };
  const rows = rowsOf(file, new Set(file.edits.flatMap(contextOf)));
  return span(0, Math.ceil(rows.length / mostRows) - 1).flatMap((index): Passage | [] => {
    const own = rows.slice(index * mostRows, (index + 1) * mostRows);
    const changed = own.filter(({ isChanged }) => isChanged).map(({ line }) => line);
    const [first, last] = [changed[0], changed.at(-1)];
    if (first === undefined || last === undefined) return [];
    const depthOf = (block: Block) => blocksAround(outline, block.first).length;
    const blocks = changed
      .flatMap((line) => blocksAround(outline, line))
      .sort((one, other) => depthOf(other) - depthOf(one));
    const names = [...new Set(blocks.map(({ name }) => name))];
    return { path: file.path, rows: own.map(({ text }) => text), lines: [first, last], names };
  });
}
