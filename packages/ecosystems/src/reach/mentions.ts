// Code can name a file without importing it, to read it or to start it. Such a name ties the two together.
import { posix } from "node:path";
import { isProse, isSource, isTestPath, moduleOf } from "../files/kinds.ts";
import { foldersUp } from "../files/project.ts";

/** `a/b/c`, `b/c` and `c`. */
export const endingsOf = (path: string): string[] => path.split("/").map((_, at, parts) => parts.slice(at).join("/"));

export const withoutExtension = (path: string): string => path.replace(/\.\w+$/, "");

/** The words in the strings of a text. Every stretch between two quotes is taken, so an odd quote loses none. */
export const wordsInStrings = (text: string): string[] =>
  [...text.matchAll(/["'`]([^"'`\n]{1,300})(?=["'`])/g)].flatMap(([, inner = ""]) =>
    inner.includes(" ") ? inner.split(" ").filter((word) => /[./]/.test(word)) : inner,
  );

/** The part of a path that is the same from wherever it starts. */
function fixedEnd(word: string): string {
  const parts = word.split("/");
  return parts.slice(parts.findLastIndex((part) => /^\.{0,2}$|[<>${}]/.test(part)) + 1).join("/");
}

/** The names under which a file is mentioned, by itself or by a folder that holds it. */
export function mentionNames(path: string): string[] {
  const own = [withoutExtension(path), moduleOf(path)].flatMap(endingsOf).map((name) => `file ${name}`);
  const folders = isTestPath(path) ? [] : foldersUp(posix.dirname(path)).slice(0, -1);
  return [...own, ...folders.flatMap(endingsOf).map((name) => `folder ${name}`)];
}

/** Settings and tests may leave out a file's extension. In other code, such a word is more often a route. */
export function filesMentioned(words: readonly string[], takesStems: boolean): string[] {
  const isStem = (word: string) => /^\.\.?\//.test(word) || (takesStems && /^[^/:]+\//.test(word));
  const paths = words.filter((word) => isStem(word) || isSource(word) || isProse(word)).map(fixedEnd);
  return paths.flatMap((path) => [`file ${path}`, `file ${withoutExtension(path)}`]);
}

/** The folders that the words name, or with which their patterns start. */
export function foldersMentioned(words: readonly string[]): string[] {
  const start = (word: string) => word.replace(/^\$\{[^}]*\}/, "").split(/\/[^/]{0,255}[*{%]|\/$/)[0] ?? "";
  return words.map((word) => `folder ${fixedEnd(start(word))}`);
}
