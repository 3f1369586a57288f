import type { Code, Heading, Paragraph, RootContent } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { splitLines } from "../text.ts";
import type { Document, Passage, Surroundings } from "./document.ts";
import { type Inline, readInline, splitInline } from "./inline.ts";
import { type LineRange, silenceTest } from "./silence.ts";

const frontMatter = /^---\n(?=[\w-]+:)[\s\S]*?\n---(?=\n|$)/;
const tableRule = /^[\s|:]*-[\s|:-]*$/;
const keptHints = 12;
/** Longer lines and deeper quotations are data, not instructions, and can take the parser minutes or all its stack. */
const unreadable = /^(?:.{10000}|(?![\s-]*$|[\s*]*$)(?:\s*(?:[>*+-]|\d{1,9}[.)] )){50})/;

const spansOf = ({ tokens }: Inline) =>
  tokens.filter(({ type, value }) => type !== "word" || value.includes("/")).map(({ value }) => value);

/** Walks the Markdown tree in order, and keeps track of what stands above each block. */
class BlockReader {
  readonly blocks: Document["blocks"] = [];
  readonly codeRanges: LineRange[] = [];
  private outline: { depth: number; text: string; spans: string[] }[] = [];
  private recentSpans: string[] = [];
  private readonly source: string;

  constructor(source: string) {
    this.source = source;
  }

  read(nodes: readonly RootContent[], leadIns: string[], role: Passage["role"]): void {
    let introduction: string[] = [];
    for (const node of nodes) {
      const introduced = [...leadIns, ...introduction];
      if (node.type === "heading") this.readHeading(node);
      else if (node.type === "code") this.readCode(node, introduced);
      else if (node.type === "blockquote") this.read(node.children, introduced, role);
      else if (node.type === "list") for (const item of node.children) this.read(item.children, introduced, "item");
      else if (node.type === "definition") this.readDefinition(node.url, node.position?.start.line ?? 1);

      if (node.type === "paragraph") introduction = [this.readParagraph(node, leadIns, introduction, role)];
      else if (node.type !== "html") introduction = [];
    }
  }

  private surroundings(leadIns: string[]): Surroundings {
    const headings = this.outline.filter(({ depth }, index) => depth > 1 || index > 0).map(({ text }) => text);
    return { headings, leadIns, hints: [...this.outline.flatMap(({ spans }) => spans), ...this.recentSpans] };
  }

  private add(inline: Inline, role: Passage["role"], line: number, leadIns: string[]): void {
    this.recentSpans = [...this.recentSpans.slice(-keptHints), ...spansOf(inline).slice(0, keptHints)];
    this.blocks.push({ type: "passage", role, line, ...inline, ...this.surroundings(leadIns) });
  }

  private readHeading({ depth, children, position }: Heading): void {
    const inline = readInline(children, this.source);
    const words = inline.tokens.map(({ value }) => value.replace(/^\(|[):]{1,9}$/g, ""));
    const spans = words.flatMap((word) => (/^[A-Z][a-z]+$/.test(word) ? word.toLowerCase() : word));
    this.outline = [...this.outline.filter((above) => above.depth < depth), { depth, text: inline.text, spans }];
    this.recentSpans = [];
    this.add(inline, "heading", position?.start.line ?? 1, []);
  }

  /** Returns the text, which may introduce the next block. */
  private readParagraph(node: Paragraph, leadIns: string[], introduction: string[], role: Passage["role"]): string {
    const inline = readInline(node.children, this.source);
    const line = node.position?.start.line ?? 1;
    const rows = inline.text.includes("|") ? splitInline(inline) : [];
    const rule = rows.findIndex(({ text }) => text.includes("|") && tableRule.test(text));
    if (rule === -1) {
      this.add(inline, role, line, leadIns);
      return inline.text;
    }
    const above = [...leadIns, ...introduction, ...rows.slice(0, rule).map(({ text }) => text)];
    for (const [index, row] of rows.entries()) if (index !== rule) this.add(row, "row", line + index, above);
    return "";
  }

  private readDefinition(url: string, line: number): void {
    this.add({ text: url, tokens: [{ type: "link", value: url, start: 0, end: url.length, line }] }, "row", line, []);
  }

  private readCode({ lang, value, position }: Code, leadIns: string[]): void {
    const first = position?.start.line ?? 1;
    const isFenced = /^\s*(?:```|~~~)/.test(this.source.slice(position?.start.offset, position?.end.offset));
    const block = { language: lang?.toLowerCase() ?? "", lines: value.split("\n"), line: isFenced ? first + 1 : first };
    this.codeRanges.push({ first, last: position?.end.line ?? first });
    this.blocks.push({ type: "code", ...block, ...this.surroundings(leadIns) });
  }
}

export function parseDocument(text: string): Document {
  const lines = splitLines(text);
  const readable = lines.map((line) => (unreadable.test(line) ? "" : line.replace(/[\u00A0\u202F]/g, " ")));
  const source = readable.join("\n").replace(frontMatter, (matter) => matter.replace(/[^\n]/g, ""));
  const reader = new BlockReader(source);
  reader.read(fromMarkdown(source).children, [], "paragraph");
  return { blocks: reader.blocks, lines, isSilenced: silenceTest(lines, reader.codeRanges) };
}
