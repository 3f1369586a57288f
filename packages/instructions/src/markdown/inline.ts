import type { PhrasingContent } from "mdast";
import type { Token } from "./document.ts";

export interface Inline {
  text: string;
  tokens: Token[];
}

/** Chinese and Japanese put no space between a word and the name next to it. */
const word = /[^\s|\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303F\uFF00-\uFFEF]+/gu;

const lineOf = (node: PhrasingContent) => node.position?.start.line ?? 1;

/** Flattens inline Markdown. `source` is the whole document. */
export function readInline(nodes: readonly PhrasingContent[], source: string): Inline {
  const tokens: Token[] = [];
  let text = "";

  function addWords(value: string, firstLine: number): void {
    for (const [offset, part] of value.split("\n").entries()) {
      if (offset > 0) text += "\n";
      for (const { 0: value, index } of part.matchAll(word)) {
        const start = text.length + index;
        tokens.push({ type: "word", value, start, end: start + value.length, line: firstLine + offset });
      }
      text += part;
    }
  }

  function visit(node: PhrasingContent, isLabel: boolean): void {
    const [start, line] = [text.length, lineOf(node)];
    const written = source.slice(node.position?.start.offset, node.position?.end.offset);
    const previous = tokens.at(-1);
    if (node.type === "inlineCode") {
      const value = node.value.replaceAll("\n", " ");
      text += `\`${value}\``;
      if (!isLabel) tokens.push({ type: "code", value, start, end: text.length, line });
    } else if (node.type === "text") {
      if (isLabel) text += node.value;
      else addWords(node.value, line);
    } else if (node.type === "break") {
      text += "\n";
    } else if (previous?.end === start && previous.value.endsWith("/") && /^[_*<]/.test(written)) {
      // The markup is part of a path, as in src/__tests__ or src/<name>.
      text += written;
      Object.assign(previous, { value: previous.value + written, end: text.length });
    } else if ("children" in node) {
      for (const child of node.children) visit(child, isLabel || node.type.startsWith("link"));
    }
    if ("url" in node) {
      tokens.push({ type: "link", value: node.url, start, end: text.length, line: node.position?.end.line ?? line });
    }
  }

  for (const node of nodes) visit(node, false);
  return { text, tokens: joinTouchingWords(tokens) };
}

function joinTouchingWords(tokens: Token[]): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const last = joined.at(-1);
    if (last?.type !== "word" || token.type !== "word" || last.end !== token.start) joined.push(token);
    else Object.assign(last, { value: last.value + token.value, end: token.end });
  }
  return joined;
}

/** One piece for each line of the text. */
export function splitInline({ text, tokens }: Inline): Inline[] {
  let [next, taken] = [0, 0];
  return text.split("\n").map((line) => {
    const from = next;
    next += line.length + 1;
    const first = taken;
    while ((tokens[taken]?.start ?? next) < next) taken++;
    const own = tokens.slice(first, taken);
    return { text: line, tokens: own.map((token) => ({ ...token, start: token.start - from, end: token.end - from })) };
  });
}
