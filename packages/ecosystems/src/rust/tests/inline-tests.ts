const comment = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const rawString = /\bb?r(?<hashes>#*)"[\s\S]*?(?:"\k<hashes>|$)/;
const string = /(?<!\\)"(?:[^"\\]|\\[\s\S])*"/;
const character = /'(?:[^'\\]|\\(?:u\{\w+\}|x\w\w|.))'/;
const testAttribute = /#\[(?:cfg\((?:all\()?test\b[^\]]{0,500}|(?:\w+::)*test(?:\([^\]]{0,500})?)\]/;
const token = new RegExp(
  `${[comment, rawString, string, character, testAttribute].map(({ source }) => source).join("|")}|[{}()[\\];]`,
  "gu",
);

const preambleLine = /^[ \t]*(?:#\[.*\]|\/\/\/.*)\n$/;

/** Where an item starts: its indentation, and the attributes and doc comments above it, belong to it. */
function startOfItem(source: string, attribute: number): number {
  let start = attribute;
  while (/[ \t]/.test(source[start - 1] ?? "")) start--;
  while (source[start - 1] === "\n") {
    const above = source.lastIndexOf("\n", start - 2) + 1;
    if (!preambleLine.test(source.slice(above, start))) break;
    start = above;
  }
  return start;
}

/** Where the top-level items that exist only in tests start and end. */
function testItems(source: string): [number, number][] {
  const items: [number, number][] = [];
  let depth = 0;
  let start: number | undefined;
  for (const { 0: text, index } of source.matchAll(token)) {
    if ("{([".includes(text)) depth++;
    if ("})]".includes(text)) depth--;
    if (depth > 0) continue;
    if (text.startsWith("#")) start ??= startOfItem(source, index);
    if (start === undefined || (text !== "}" && text !== ";")) continue;
    // The semicolon of `use a::{b, c};` follows its brace.
    items.push([start, index + (source[index + 1] === ";" ? 2 : 1)]);
    start = undefined;
  }
  return items;
}

export const hasInlineTests = (source: string): boolean => testItems(source).length > 0;

/** The source with its tests blanked out. Every other line keeps its number. */
export function withoutInlineTests(source: string): string {
  return testItems(source).reduceRight(
    (text, [start, end]) => text.slice(0, start) + text.slice(start, end).replace(/[^\n]/g, "") + text.slice(end),
    source,
  );
}

/** The product code of one version of a file, with the tests of another. */
export function withInlineTestsOf(donor: string, source: string): string {
  const tests = testItems(donor).map(([start, end]) => donor.slice(start, end));
  return `${[withoutInlineTests(source), ...tests].join("\n")}\n`;
}
