import { linesOf, neutralise, oneLine } from "../text.ts";

// Backslashes cannot make text inert on GitHub, which finds mentions and references after it has parsed the Markdown.
// It leaves only code alone, so that is where every word goes that could mean something.

/** GitHub's parser gives up counting long runs of backticks, so none is left in the text or needed around it. */
function fenced(text: string, shortest: number): { fence: string; content: string } {
  const content = text.replace(/`{21,}/g, `${"`".repeat(20)}…`);
  const longestRun = (content.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  return { fence: "`".repeat(Math.max(shortest, longestRun + 1)), content };
}

/** Foreign text as a code span. Keep a space between two of them. */
export function code(text: string): string {
  const { fence, content } = fenced(oneLine(text, 1000), 1);
  const padding = content.includes("`") ? " " : "";
  return content && `${fence}${padding}${content}${padding}${fence}`;
}

/** Foreign text as a fenced block. It must start a line, outside any list. */
export function block(text: string, mostLines: number, language = ""): string {
  const lines = linesOf(text, mostLines).map((line) =>
    line.length > 200 ? `${[...line].slice(0, 199).join("")}…` : line,
  );
  const { fence, content } = fenced(lines.join("\n"), 3);
  return `${fence}${language}\n${content}\n${fence}`;
}

/** Code for the reader to copy, in a fenced block. It is undefined if no such block can hold the text as it is. */
export function wholeBlock(text: string, language = ""): string | undefined {
  const { fence, content } = fenced(text, 3);
  if (content !== text || neutralise(text) !== text.replaceAll("\r\n", "\n")) return undefined;
  return `${fence}${language}\n${text}${text.endsWith("\n") ? "" : "\n"}${fence}`;
}

/** Markup, mentions, references, addresses and file names, commits, and emoji by name. */
const meaningful = /[\\`*_[\]<>&|~#@$]|\/\/|\.\p{L}|\.[\w-]+\.|www\.|GH-\d|[\da-f]{7}|:\S+:/iu;

/** The punctuation around a word stays outside its code span, but for a bracket that the word itself opens. */
const punctuated = /^([("']*)((?:\([^()]*\)|[^(])*?|.*)([)"'.,;:!?]*)$/;

function inertWord(word: string): string {
  if (!meaningful.test(word)) return word;
  const [, lead = "", core = "", trail = ""] = punctuated.exec(word) ?? [];
  return `${lead}${code(/^`([^`]+)`$/.exec(core)?.[1] ?? core)}${trail}`;
}

/** A sentence that may hold foreign text. */
export function prose(text: string): string {
  const words = oneLine(text, 1000).replace(/(?:`[^`]*`|\S)+/g, inertWord);
  // At the start of a line, these would open a list or a rule.
  return words.replace(/^[-+=:]/, "\\$&").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

/** Parsers disagree on whether `\\|` ends a cell, so a bar after a backslash gives way to a lookalike. */
const cell = (value: string | number) =>
  prose(oneLine(String(value)))
    .replaceAll("\\|", "\\¦")
    .replaceAll("|", "\\|");

/** The first row holds the headings. */
export function markdownTable([headings = [], ...rows]: readonly (readonly (string | number)[])[]): string {
  const line = (row: readonly (string | number)[]) =>
    `| ${headings.map((_, column) => cell(row[column] ?? "")).join(" | ")} |`;
  return headings.length === 0
    ? ""
    : [line(headings), `|${" --- |".repeat(headings.length)}`, ...rows.map(line)].join("\n");
}

export const paragraphs = (...blocks: (string | undefined | false)[]): string => blocks.filter(Boolean).join("\n\n");

export const bullets = (lines: readonly string[]): string => lines.map((line) => `- ${line}`).join("\n");

/** `summary` is HTML, and so must be our own words. */
export const folded = (summary: string, body: string): string =>
  body && `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
