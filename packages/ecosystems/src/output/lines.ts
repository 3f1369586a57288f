/** No tool says anything that we need this far into a line, and the cap bounds the cost of every pattern. */
const MAX_LINE = 1000;
/** How far a reader looks ahead of a heading. The bound keeps reading linear. */
const MAX_BLOCK = 80;

const ESCAPE = "\\u001b";
const controlSequence = `${ESCAPE}\\[[0-?]*[ -/]*[@-~]`;
const titleOrLink = `${ESCAPE}\\][^\\u0007${ESCAPE}\\n]*(?:\\u0007|${ESCAPE}\\\\)`;
const characterSet = `${ESCAPE}[()][0-9A-B]`;
const terminalCode = new RegExp(`${controlSequence}|${titleOrLink}|${characterSet}`, "g");

/** The lines as a terminal would finally show them. */
export function plainLines(text: string): string[] {
  return text
    .replace(terminalCode, "")
    .split("\n")
    .map((raw) => {
      const line = raw.trimEnd();
      const start = line.lastIndexOf("\r") + 1;
      return line.slice(start, start + MAX_LINE);
    });
}

/** A pattern built from named parts. */
export function pattern(...parts: RegExp[]): RegExp {
  return new RegExp(parts.map((part) => part.source).join(""));
}

/** A pattern that matches where any of its parts does. */
export function anyOf(...parts: RegExp[]): RegExp {
  return new RegExp(`(?:${parts.map((part) => part.source).join("|")})`);
}

/** Each line that matches, as its index followed by the pattern's groups. */
export function* matches(lines: readonly string[], wanted: RegExp): Generator<[number, ...(string | undefined)[]]> {
  for (let at = 0; at < lines.length; at++) {
    const match = wanted.exec(lines[at] ?? "");
    if (match) yield [at, ...match.slice(1)];
  }
}

/** The lines after `at`, up to the first that matches `end`. */
export function blockAfter(lines: readonly string[], at: number, end: RegExp, limit = MAX_BLOCK): string[] {
  const block: string[] = [];
  for (let next = at + 1; next < lines.length && block.length < limit; next++) {
    const line = lines[next] ?? "";
    if (end.test(line)) break;
    block.push(line);
  }
  return block;
}

/** The lines before `at` in their own order, back to the nearest that matches `start`. */
export function blockBefore(lines: readonly string[], at: number, start: RegExp, limit = MAX_BLOCK): string[] {
  let first = at;
  while (first > 0 && at - first < limit && !start.test(lines[first - 1] ?? "")) first--;
  return lines.slice(first, at);
}

/** The first group of the first line that matches. */
export function capture(lines: readonly string[], wanted: RegExp): string | undefined {
  for (const [, group] of matches(lines, wanted)) return group;
  return undefined;
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}
