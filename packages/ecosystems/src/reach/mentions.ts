// Code can name a file without importing it, to read it or to start it. Such a name ties the two together.
import { posix } from "node:path";
import { isProse, isSource, isTestPath, moduleOf } from "../files/kinds.ts";
import { foldersUp } from "../files/project.ts";
import { endingsOf, withoutExtension } from "./words.ts";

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
