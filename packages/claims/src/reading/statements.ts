import { everywhere, pattern } from "../pattern.ts";
import { type Block, readBlocks } from "./blocks.ts";
import { codeSpan, type Prose, quotation, toProse } from "./inline.ts";

/** A sentence or table row, with what stands over it. */
export interface Statement {
  /** Verbatim, unless it is abridged. */
  text: string;
  line: number;
  /** Only the start and the end of a very long sentence are kept. They can admit to something, but claim nothing. */
  isAbridged?: true;
  prose: Prose;
  block: Block;
  /** The headings, introduction and parent items that govern it; the nearest is last. */
  leads: Prose[];
  /** The sentence before it in its block. */
  before: Prose;
  /** The statement before it, in whatever block. */
  previous?: Statement;
  /** The next block, verbatim. */
  sequel: string;
  /** It directly follows its nearest lead. */
  isFirst: boolean;
}

/** The cap bounds the cost of every expression that runs later. */
const longestSentence = 1000;
const deepestNesting = 8;
const sentenceEnd = /(?<!\b(?:e\.g|i\.e|vs|etc|approx|incl)|\.|^\W*\d)[.!?][*_)]{0,3}(?=\s)|[。！？]/;
const endOrSpan = everywhere(pattern`(${sentenceEnd})|${codeSpan}|${quotation}`);
const boldLine = /^(?:\*\*[^*]+\*\*|__[^_]+__)$/;
const boldHeadingLevel = 7;

interface Lead {
  prose: Prose;
  depth: number;
}

export function readStatements(markdown: string): Statement[] {
  const statements: Statement[] = [];
  const blocks = readBlocks(markdown);
  let headings: Lead[] = [];
  let parents: Lead[] = [];
  let introduction: Prose[] = [];
  let previous: Block | undefined;

  for (const [index, block] of blocks.entries()) {
    const level = block.type === "heading" ? block.depth : boldHeadingLevel;
    const isHeading = block.type === "heading" || (block.type === "paragraph" && boldLine.test(block.text));
    const isParagraph = block.type === "paragraph" && block.depth === 0;
    const endsBoldSection = isParagraph && previous?.type === "item";
    if (isHeading || endsBoldSection) headings = headings.filter((lead) => lead.depth < level);
    if (isHeading || (isParagraph && !staysIntroduced(block, previous))) introduction = [];
    parents = isHeading ? [] : parents.filter((lead) => lead.depth < block.depth).slice(-deepestNesting);
    previous = block;
    if (block.type === "code") continue;

    const leads = [...headings.map((lead) => lead.prose), ...introduction, ...parents.map((lead) => lead.prose)];

    const sentences = sentencesOf(block);
    let last: Prose = { text: "", spans: [] };
    for (const sentence of sentences) {
      const commands = sentence === sentences.at(-1) ? commandsAfter(block, blocks[index + 1]) : "";
      const prose = toProse(sentence.text + commands);
      const isFirst = statements.at(-1)?.prose === leads.at(-1);
      statements.push({
        ...sentence,
        prose,
        block,
        leads,
        before: last,
        previous: statements.at(-1),
        sequel: blocks[index + 1]?.text ?? "",
        isFirst,
      });
      last = prose;
    }

    if (isHeading) headings.push({ prose: last, depth: level });
    else if (block.type === "item") parents.push({ prose: last, depth: block.depth });
    else if (isParagraph && (/[:：]$/.test(last.text) || isTitle(last.text, blocks[index + 1]))) introduction = [last];
  }
  return statements;
}

/** A short line with no full stop over a list is its title. */
function isTitle(text: string, next: Block | undefined): boolean {
  return next?.type === "item" && /^[\w ]{1,30}$/.test(text);
}

/** An introduction governs the paragraph that follows it, and lines stacked directly under that. */
function staysIntroduced(block: Block, previous: Block | undefined): boolean {
  return previous?.type === "paragraph" && (/:\**$/.test(previous.text) || previous.line === block.line - 1);
}

/** "These pass:" is completed by the commands in the short code block under it. */
function commandsAfter(block: Block, next: Block | undefined): string {
  if (next?.type !== "code" || !block.text.endsWith(":") || next.text.length > longestSentence) return "";
  const lines = next.text.split("\n").filter((line) => line.trim());
  const commands = lines.map((line) => ` \`${line.trim()}\``);
  return commands.filter((command) => toProse(command).text === "‹_command_0›").join(",");
}

function withinCap(text: string): Pick<Statement, "text" | "isAbridged"> {
  if (text.length <= longestSentence) return { text };
  const half = longestSentence / 2 - 2;
  return { text: `${text.slice(0, half)} … ${text.slice(-half)}`, isAbridged: true };
}

function sentencesOf(block: Block): Pick<Statement, "text" | "line" | "isAbridged">[] {
  const matches = block.type === "row" ? [] : [...block.text.matchAll(endOrSpan)];
  const ends = matches.filter((match) => match[1]).map((match) => match.index + match[0].length);
  const sentences = [];
  let start = 0;
  let line = block.line;
  for (const end of [...ends, block.text.length]) {
    const piece = block.text.slice(start, end);
    const text = piece.trim();
    const gap = piece.slice(0, piece.length - piece.trimStart().length);
    if (text) sentences.push({ ...withinCap(text), line: line + lineBreaks(gap) });
    line += lineBreaks(piece);
    start = end;
  }
  return sentences;
}

function lineBreaks(text: string): number {
  return text.split("\n").length - 1;
}
