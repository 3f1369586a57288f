const marker = /(?:<!--|#|\/\/)\s*cx-ignore(?![\w-])/;
const markerAlone = /^\s*(?:<!--\s*cx-ignore(?![\w-])[^>]*-->\s*$|#\s*cx-ignore(?![\w-]))/;
const fileMarker = /^\s*<!--\s*cx-ignore-file\b/;

export interface LineRange {
  first: number;
  last: number;
}

export const holdsMarker = (text: string): boolean => text.includes("cx-ignore");

/** A marker silences its own line. On a line of its own it silences the next one, or the code block that opens there. */
export function silenceTest(lines: readonly string[], codeBlocks: readonly LineRange[]): (line: number) => boolean {
  if (lines.some((line) => fileMarker.test(line))) return () => true;
  const ranges = lines.flatMap((text, index): LineRange[] => {
    if (!marker.test(text.replace(/`[^`]*`/g, ""))) return [];
    if (!markerAlone.test(text)) return [{ first: index + 1, last: index + 1 }];
    const next = lines.findIndex((line, position) => position > index && line.trim() !== "") + 1;
    return [codeBlocks.find(({ first }) => first === next) ?? { first: next, last: next }];
  });
  return (line) => ranges.some(({ first, last }) => line >= first && line <= last);
}
