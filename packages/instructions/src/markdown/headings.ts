import type { Heading, Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { readInline } from "./inline.ts";

/** The anchor that GitHub gives a heading. */
export const anchorOf = (heading: string): string =>
  heading
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M} _-]/gu, "")
    .replaceAll(" ", "-");

/** Site generators differ in what they do with punctuation, so only letters and digits are compared. */
const plain = (anchor: string) => anchor.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

const headingsUnder = (node: Nodes): Heading[] =>
  node.type === "heading" ? [node] : "children" in node ? node.children.flatMap(headingsUnder) : [];

/** Only these lines can decide what is a heading. Parsing the rest of a long document would be slow. */
const structural = /^[\s>]{0,20}(?:#|```|~~~|={2,}\s*$|-{2,}\s*$)/;

export function headingsIn(text: string): string[] {
  const lines = text.split(/\r?\n/);
  const kept = lines.map((line, position) =>
    structural.test(line) || /^[=-]{2}/.test(lines[position + 1] ?? "") ? line.trim().slice(0, 500) : "",
  );
  const source = kept.join("\n").replace(/\n{3,}/g, "\n\n");
  return headingsUnder(fromMarkdown(source)).map(({ children }) => readInline(children, source).text);
}

const writtenAnchor = /\b(?:id|name)=["']?([^"'\s>]+)|\{:? ?#([\w-]+)|<h\d[^<>]{0,200}>([^<]{1,200})/g;

/** Whether a document has a place that a link with this anchor leads to. */
export function hasAnchor(text: string, anchor: string): boolean {
  const written = [...text.matchAll(writtenAnchor)].flatMap((match) => match.slice(1).filter(Boolean));
  const anchors = new Set([...headingsIn(text), ...written].map(plain));
  // A heading that comes again gets a number.
  return anchors.has(plain(anchor)) || anchors.has(plain(anchor.replace(/^user-content-|[-_]\d+$/, "")));
}
