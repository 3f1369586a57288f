import { lineMasker } from "./mask-lines.ts";

const longestLine = 240;

export const wordsOf = (text: string): string[] => text.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];

/** The numbers of the lines that hold one of the words, those with the earliest word first. */
export function linesWith(lines: readonly string[], words: readonly string[]): number[] {
  const ranks = new Map(words.map((word, rank) => [word, rank]));
  return lines
    .map((line, index) => {
      const rank = wordsOf(line).reduce((best, word) => Math.min(best, ranks.get(word) ?? best), words.length);
      return { number: index + 1, rank };
    })
    .filter(({ rank }) => rank < words.length)
    .sort((one, other) => one.rank - other.rank)
    .map(({ number }) => number);
}

/** Numbered lines near the centres, with gaps marked. */
export function excerptAround(lines: readonly string[], centres: readonly number[], reach: number): string {
  const mask = lineMasker(lines);
  const isShown = (number: number) => centres.some((centre) => Math.abs(centre - number) <= reach);
  return lines
    .flatMap((line, index) => {
      if (isShown(index + 1)) return `${index + 1}\t${mask(line).slice(0, longestLine)}`;
      return index > 0 && isShown(index) ? "…" : [];
    })
    .join("\n");
}
