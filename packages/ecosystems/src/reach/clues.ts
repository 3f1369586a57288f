// The words by which a test of a change can be recognised. Lines are searched and not parsed, since this is only a guess.
import { indentOf } from "../output/lines.ts";

/** A keyword has a space before its bracket, and a name that is being declared has none. */
const declaredName = /\b([A-Za-z_]\w{2,80})(?:[(<]| = |:$| \{$|$)/;
/** Tests call a function or a method, and nothing that lies deeper. */
const deepest = 2;

export const wordsIn = (text: string): string[] => text.match(/\b[A-Za-z_]\w{2,80}\b/g) ?? [];

/** The names of the declarations around these lines. */
function namesAround(text: string, lines: ReadonlySet<string>): string[] {
  const [around, holders] = [[] as string[], new Set<string>()];
  for (const line of text.split("\n").filter((each) => /\w/.test(each))) {
    while (around.length > 0 && indentOf(around.at(-1) ?? "") >= indentOf(line)) around.pop();
    around.push(line);
    for (const each of lines.has(line) ? around.slice(0, deepest) : []) holders.add(each);
  }
  return [...holders].flatMap((line) => declaredName.exec(line)?.[1] ?? []);
}

/** The lines that one text has more often than the other. */
function differingLines(before: string, after: string): Set<string> {
  const surplus = new Map<string, number>();
  for (const line of before.split("\n")) surplus.set(line, (surplus.get(line) ?? 0) + 1);
  for (const line of after.split("\n")) surplus.set(line, (surplus.get(line) ?? 0) - 1);
  return new Set([...surplus].flatMap(([line, count]) => (count === 0 ? [] : line)));
}

export interface Clues {
  /** The declarations that hold a changed line. */
  declared: string[];
  /** The words of the changed lines. */
  used: string[];
}

export function cluesIn(before: string, after: string): Clues {
  const lines = differingLines(before, after);
  return { declared: [before, after].flatMap((text) => namesAround(text, lines)), used: [...lines].flatMap(wordsIn) };
}
