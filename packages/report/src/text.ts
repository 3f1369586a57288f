import { stripVTControlCharacters } from "node:util";

/** Control characters, and the marks that reorder or break a line on screen. */
const unsafe = /[^\P{Cc}\n\t]|[\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

/** Foreign text that cannot move the cursor, change colours or pass for our own output. */
export const neutralise = (text: string): string =>
  stripVTControlCharacters(text).replaceAll("\r\n", "\n").replace(unsafe, "\uFFFD");

/** Foreign text on one line of at most `limit` characters. */
export function oneLine(text: string, limit = 200): string {
  const flat = neutralise(text).replace(/\s+/g, " ").trim();
  return flat.length <= limit ? flat : `${flat.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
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
