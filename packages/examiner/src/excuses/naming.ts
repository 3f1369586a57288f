import { basename } from "node:path";
import type { CommandKind, Failure } from "@crossexamine/core";
import { isTestPath } from "@crossexamine/ecosystems";
import { endsWithPath, tidyPath } from "../paths.ts";
import { isPathLike, wholeWord } from "../second-seat/words/skeleton.ts";

const filler = /^(?:tests?|specs?|should|it|the|a)$/;

const wordsOf = (text: string) =>
  text
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter((word) => word !== "" && !filler.test(word))
    .map((word) => word.replace(/s$/, ""));

/** Whether every word of `name` stands in `text`, however each is joined to the next. */
export function hasWordsOf(name: string, text: string): boolean {
  const [wanted, present] = [wordsOf(name), new Set(wordsOf(text))];
  return wanted.length > 0 && wanted.every((word) => present.has(word));
}

/** Whether a name in a message can mean this failure: its test, its file, the code under test, or what it complains of. */
export function canMean(name: string, { name: own, file = "", message, cause }: Failure): boolean {
  const path = tidyPath(name);
  if (isPathLike(name) && file !== "") {
    if (endsWithPath(file, path) || endsWithPath(path, file) || `/${file}`.includes(`/${path}/`)) return true;
    if (cause === "compile") return message.includes(basename(path));
  }
  const bare = isPathLike(name) ? (basename(path).split(".")[0] ?? "") : name.replace(/\(\)$/, "");
  return hasWordsOf(bare, `${file} ${own}`) || (cause !== "assertion" && bare !== "" && wholeWord(bare).test(message));
}

const compiling: CommandKind[] = ["build", "typecheck", "syntax"];

/** Whether to say that one kind of check fails is to speak of this failure of another, or of the same. */
export function coversKind(said: CommandKind, failing: CommandKind, { cause, file = "" }: Failure): boolean {
  if (said === failing || failing === "other") return true;
  // Code that does not compile fails every check that loads it, but it makes no assertion fail.
  if (compiling.includes(said)) return failing !== "format" && cause !== "assertion";

  if (said === "test") return compiling.includes(failing) && isTestPath(file);
  return [said, failing].every((kind) => kind === "lint" || kind === "format");
}
