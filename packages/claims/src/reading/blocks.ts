export interface Block {
  type: "heading" | "paragraph" | "item" | "row" | "code";
  /** Verbatim, without the bullet or the heading marks. */
  text: string;
  line: number;
  /** A heading's level, or how far any other block is indented. */
  depth: number;
  box?: "ticked" | "empty";
  /** The header of a row's table. */
  header?: string;
}

const fenceLine = /^(?:[-*] |\d+\. )?(`{3,}(?!.*`)|~{3,})/;
const headingMarks = /^#{1,6} +/;
const bullet = /^(?:[-*+•●]|\d{1,3}[.)])\s+(?:\[([ xX])\]\s+)?|^\[([ xX])\]\s+/;
const tableRule = /^(?=.*\|)(?=.*-)[\s|:-]+$/;
const startsAfresh = /^(?:[^\w`("']|[\w -]{1,30}: )/;
const shortestWrappedLine = 50;
const longestHeader = 300;

/**
 * Reads Markdown's blocks in one pass over its lines; block quotes and comments are left out.
 * A CommonMark parser takes quadratic time on some input, and would merge the one-line reports that agents stack up.
 */
export function readBlocks(markdown: string): Block[] {
  // A byte order mark would count as indentation.
  const lines = markdown.replace(/^\uFEFF/, "").split(/\n|\r(?!\n)/);
  const blocks: Block[] = [];
  let index = 0;
  const takeWhile = (belongs: (line: string) => boolean): string[] => {
    const start = index;
    while (index < lines.length && belongs(lines[index] ?? "")) index++;
    return lines.slice(start, index);
  };

  while (index < lines.length) {
    const raw = lines[index++] ?? "";
    const text = raw.trim();
    const place = { line: index, depth: raw.length - raw.trimStart().length };
    const fence = fenceLine.exec(text)?.[1];
    const heading = headingMarks.exec(text)?.[0];
    if (fence) {
      blocks.push({ type: "code", text: takeWhile((line) => !line.trim().startsWith(fence)).join("\n"), ...place });
      index++;
    } else if (text.startsWith("<!--")) {
      index--;
      takeWhile((line) => !line.includes("-->"));
      index++;
    } else if (text.startsWith(">")) {
      takeWhile((line) => /^\s*[a-z]/.test(line));
    } else if (heading) {
      blocks.push({ type: "heading", text: text.slice(heading.length), line: index, depth: heading.trim().length });
    } else if (text.includes("|") && tableRule.test(lines[index] ?? "")) {
      for (const [offset, row] of takeWhile((line) => line.includes("|")).entries()) {
        if (offset > 0)
          blocks.push({
            ...place,
            type: "row",
            text: row.trim(),
            line: place.line + 1 + offset,
            header: text.slice(0, longestHeader),
          });
      }
    } else if (text) {
      const wrapped = takeWhile((line) => continues(lines[index - 1] ?? "", line));
      blocks.push({ ...textBlock([raw, ...wrapped].join("\n").trim(), place.depth), ...place });
    }
  }
  return blocks;
}

function textBlock(text: string, indent: number): Pick<Block, "type" | "text" | "box"> {
  const marker = bullet.exec(text);
  if (!marker) return { type: plainType(text, indent), text };
  const box = marker[1] ?? marker[2];
  return { type: "item", text: text.slice(marker[0].length), ...(box && { box: box === " " ? "empty" : "ticked" }) };
}

function plainType(text: string, indent: number): Block["type"] {
  if (indent >= 4) return "code";
  return text.startsWith("|") ? "row" : "paragraph";
}

/** Whether a line carries on a hard-wrapped sentence, as in a commit message. */
function continues(previous: string, line: string): boolean {
  const before = previous.trim();
  const text = line.trim();
  if (!text || bullet.test(text) || fenceLine.test(text) || startsAfresh.test(text)) return false;
  if (!/[\w,`]$/.test(before)) return false;
  return /^[a-z]/.test(text) || before.length >= shortestWrappedLine;
}
