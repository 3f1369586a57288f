import type { CodeBlock, Passage } from "../markdown/document.ts";
import type { SymbolMention } from "./mention.ts";
import { doubtFromAbove, doubtIn, doubtInComment, doubtOfEntry, strongest, wordingAt } from "./modality.ts";
import { rightWayLinesOf } from "./right-way.ts";

/** A path is known for a route by the method before it, or by its first segment. */
const route =
  /(?:(?<=\b(?:GET|POST|PUT|PATCH|DELETE)[\s|`]{1,8})|(?<=(?:^|[\s`(])(?=\/api\/)))\/[\w/{}:<>[\]-]{3,200}(?![\w/{}:<>[\]*-]|\.\w)/g;

const mentionOf = (subject: string, line: number, doubt: SymbolMention["doubt"]): SymbolMention => ({
  kind: "symbol_exists",
  subject: subject.replace(/:$/, ""),
  isRoute: true,
  faint: true,
  line,
  doubt,
  hints: [],
});

/** The routes of a server that a passage names. */
export function routesIn(passage: Passage): SymbolMention[] {
  return [...passage.text.matchAll(route)].flatMap(({ 0: subject, index }) => {
    const token = passage.tokens.find(({ start, end }) => start <= index && index < end);
    if (!token) return [];
    const wording = wordingAt(passage, token.start, token.end);
    const isEntry = passage.role !== "paragraph" && !/\p{Ll}/u.test(wording.before);
    const own = isEntry ? doubtOfEntry(doubtIn(wording), wording.after) : doubtIn(wording);
    return mentionOf(subject, token.line, strongest(own, doubtFromAbove(passage)));
  });
}

export const routesInBlock = (block: CodeBlock): SymbolMention[] =>
  rightWayLinesOf(block).flatMap(({ text, line, comment }) =>
    (text.match(route) ?? []).map((subject) =>
      mentionOf(subject, line, strongest(doubtFromAbove(block), doubtInComment(comment))),
    ),
  );
