import type { Parser } from "../contract/syntax.ts";
import { ecosystemOf } from "../files/kinds.ts";
import { type SkimmedFile, skimLikeC } from "./like-c.ts";
import { isTooHardToParse } from "./limits.ts";
import { parserFault } from "./load.ts";

/** Undefined for a file that holds no code which can be read, and `unreadable` if it has a grammar and yet was not parsed. */
export async function skimFile(path: string, text: string, parse: Parser) {
  const file = parse(path, text);
  if (!file) {
    if ((ecosystemOf(path)?.syntax && isTooHardToParse(text)) || (await parserFault(path))) return "unreadable";
    const source = ecosystemOf(path)?.source;
    return source?.isLikeC ? skimLikeC(text, source.importLine) : undefined;
  }
  const skimmed: SkimmedFile = {
    uncommented: file.without("comments", "documentation"),
    code: file.without("comments", "strings"),
    imports: file.imports(),
    declares(name, line) {
      const found = file.declarations().find((each) => each.name === name && each.lines[0] === line);
      return found && (found.scope === "file" ? "file" : "inner");
    },
  };
  return skimmed;
}
