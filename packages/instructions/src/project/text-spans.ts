import { escapeRegExp } from "@crossexamine/core/internal";
import { sourceOf } from "@crossexamine/ecosystems";
import { anyName } from "./search.ts";

/** One place where a file has a name. */
export interface Occurrence {
  within: "code" | "comment" | "string";
  /** The part of its line that lies in the same comment or string. Empty in code. */
  text: string;
}

interface Span {
  within: "comment" | "string";
  start: number;
  end: number;
}

/** Where the next unescaped mark stands, or -1. */
function closing(text: string, mark: string, from: number): number {
  let found = text.indexOf(mark, from);
  while (found !== -1 && text[found - 1] === "\\" && text[found - 2] !== "\\") found = text.indexOf(mark, found + 1);
  return found;
}

/** Only the marks that most languages share are known. Whatever is not understood stays code, which keeps a name alive. */
function spansIn(text: string, lineComment: string): Span[] {
  const block = lineComment === "//" ? String.raw`/\*|` : "";
  const opening = new RegExp(
    String.raw`${block}(?<!\S)${escapeRegExp(lineComment)}|"""|["'\x60]|<<[~-][A-Z_]{2,40}`,
    "g",
  );
  const spans: Span[] = [];
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const [mark, start] = [found[0], opening.lastIndex];
    const closer = mark === lineComment ? "\n" : mark === "/*" ? "*/" : mark.replace(/^<<./, "");
    const end = closing(text, closer, start);
    if (end === -1) break;
    // A lone quote is an apostrophe, or part of a pattern.
    if (/^["']$/.test(mark) && text.slice(start, end).includes("\n")) continue;
    spans.push({ within: mark === lineComment || mark === "/*" ? "comment" : "string", start, end });
    opening.lastIndex = end + closer.length;
  }
  return spans;
}

/** Code stands in a string after one of these. */
const interpolates = (before: string) => /(?:\{[^{}]{0,200}|\\\([^()]{0,200}|\$)$/.test(before.slice(-200));

/** Each place where the source file at `path` has the whole name. */
export function occurrencesIn(path: string, text: string, name: string): Occurrence[] {
  const lineComment = sourceOf(path)?.lineComment;
  const spans = lineComment ? spansIn(`${text}\n`, lineComment) : [];
  return [...text.matchAll(anyName([name]))].map(({ index }) => {
    const span = spans.find(({ start, end }) => start <= index && index < end);
    if (!span) return { within: "code", text: "" };
    const before = text.slice(Math.max(span.start, text.lastIndexOf("\n", index) + 1), index);
    const [after = ""] = text.slice(index, span.end).split("\n", 1);
    const isCode = span.within === "string" && interpolates(before);
    return isCode ? { within: "code", text: "" } : { within: span.within, text: before + after };
  });
}
