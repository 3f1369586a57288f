const most = { characters: 2_000_000, inOneLine: 20_000, unclosedComments: 100 };

/**
 * The parser cannot be interrupted, and reads on to the end of the line or the file after each string or comment that
 * is never closed. A text that could keep it busy for minutes is left unknown.
 */
export function isTooHardToParse(text: string): boolean {
  if (text.length > most.characters || text.split("\n").some(({ length }) => length > most.inOneLine)) return true;
  return text.slice(text.lastIndexOf("*/") + 1).split("/*").length > most.unclosedComments;
}
