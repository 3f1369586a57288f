/** A terminal's control sequences, its commands such as titles and links, and its choice of character set. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is being removed
const escapeSequence = /(?:\x1B\[|\x9B)[0-?]*[ -/]*[@-~]|\x1B\][^\x07\x1B\n]*(?:\x07|\x1B\\)|\x1B[()][0-~]/g;

/** Control characters, and the marks that reorder or break a line on screen. */
const unsafe = /[^\P{Cc}\n\t]|[\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

/** Foreign text that cannot move the cursor, change colours or pass for our own output. */
export const neutralise = (text: string): string =>
  text.replace(escapeSequence, "").replaceAll("\r\n", "\n").replace(unsafe, "\uFFFD");

/** Foreign text on one line of at most `limit` characters. */
export function oneLine(text: string, limit = 200): string {
  const flat = neutralise(text).replace(/\s+/g, " ").trim();
  return flat.length <= limit ? flat : `${flat.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/** Foreign text as lines, of which at most `most` are kept. */
export function linesOf(text: string, most = Number.POSITIVE_INFINITY): string[] {
  const lines = neutralise(text).trimEnd().split("\n");
  return lines.length <= most ? lines : [...lines.slice(0, most - 1), `… ${lines.length - most + 1} more lines`];
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Lines up columns; numbers go to the right. */
export function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const cells = rows.map((row) => row.map((cell) => oneLine(String(cell))));
  const widthOf = (column: number) => cells.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0);
  const columns = (rows.at(-1) ?? []).map((cell, column) => ({
    width: widthOf(column),
    numeric: typeof cell === "number",
  }));
  return cells.map((row) =>
    columns
      .map(({ width, numeric }, column) =>
        numeric ? (row[column] ?? "").padStart(width) : (row[column] ?? "").padEnd(width),
      )
      .join("  ")
      .trimEnd(),
  );
}
