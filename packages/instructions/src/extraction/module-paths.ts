import type { CodeBlock, Passage } from "../markdown/document.ts";
import type { Doubt, PathMention } from "./mention.ts";
import { doubtFromAbove, doubtIn, doubtInComment, strongest, wordingAt } from "./modality.ts";
import { rightWayLinesOf } from "./right-way.ts";

const parts = String.raw`[a-z_]\w{0,60}(?:(?:\.|::)[a-z_]\w{0,60}){1,8}(?![\w(/-])`;
const imported = new RegExp(String.raw`(?<=(?:^\s{0,40}(?:from|import|use)| -m) )${parts}`);
const aliased = /(?<=["'][@~]\/)[\w-]{1,60}(?:\/[\w-]{1,60}){1,8}(?=["'])/;
const alone = new RegExp(String.raw`^${parts}$|(?<=^[@~]/)[\w-]{1,60}(?:/[\w-]{1,60}){1,8}$`);

function mentionOf(subject: string, line: number, doubt: Doubt | undefined): PathMention {
  const path = subject.replaceAll(/\.|::/g, "/");
  return { kind: "path_exists", form: "module", faint: true, subject, path, line, doubt, hints: [], cwd: [] };
}

const moduleIn = (code: string) => (imported.exec(code) ?? aliased.exec(code))?.[0];

/** The modules that a passage names as code does, such as `shop.cart` or `@/shop/cart`. */
export function modulePathsIn(passage: Passage): PathMention[] {
  return passage.tokens.flatMap(({ type, value, line, start, end }) => {
    const subject = type === "code" ? (alone.exec(value)?.[0] ?? moduleIn(value)) : undefined;
    if (subject === undefined) return [];
    return mentionOf(subject, line, strongest(doubtIn(wordingAt(passage, start, end)), doubtFromAbove(passage)));
  });
}

/** The modules that a code block imports or runs. */
export function modulePathsInBlock(block: CodeBlock): PathMention[] {
  return rightWayLinesOf(block).flatMap(({ text, line, comment }) => {
    const subject = moduleIn(text);
    return subject ? mentionOf(subject, line, strongest(doubtFromAbove(block), doubtInComment(comment))) : [];
  });
}
