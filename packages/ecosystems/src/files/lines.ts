// Questions about single lines of code. They need no parser, so they also serve for the lines of a diff.

import { derived, gathered, joined } from "../catalogue.ts";
import type { TestLines } from "../contract/source.ts";
import { readsEnvironment, sourceOf } from "./kinds.ts";

const shows = (sign: keyof TestLines) => (path: string, line: string) =>
  sourceOf(path)?.testLines?.[sign]?.test(line) ?? false;

export const declaresTest = shows("declares");
export const focusesTest = shows("focuses");

const skipWord = /\b(?:skip\w*|todo|only|fails|failing)\b/i;
const leavesOrCommentsOut = /^(?:return\b|\/\*)/;

/** Whether a trimmed line may keep a test from running to its end, or from failing. */
export const maySkipTest = (path: string, line: string): boolean =>
  skipWord.test(line) || leavesOrCommentsOut.test(line) || shows("skips")(path, line);

export const asserts = (path: string, line: string): boolean =>
  /\b(?:assert\w*!?|expect)\s*[.(]|^\s*assert\s/.test(line) || shows("asserts")(path, line);

/** Whether test code can fail with no assertion, or replaces other code. */
export const rigsTest = (path: string, code: string): boolean =>
  /\b(?:throw|raise|fail|exit|eval|exec|mock\w*|patch|stub)\b/i.test(code) || shows("rigs")(path, code);

/** Whether a trimmed line is a comment that runs to its end. */
export function isCommentLine(path: string, line: string): boolean {
  const mark = sourceOf(path)?.lineComment;
  return mark !== undefined && line.startsWith(mark);
}

/** Whether a trimmed line starts with an import. */
export function startsImport(path: string, line: string): boolean {
  const pattern = sourceOf(path)?.importLine;
  return pattern !== undefined && line.search(pattern) === 0;
}

const loadsEnvironment = joined(({ source }) => source?.loadsEnvironment);

/** Whether a line, in any language, reads variables or has a library load them. */
export const mayReadVariables = (line: string): boolean =>
  readsEnvironment(line) || /\b(?:environ|getenv|dotenv)\b/.test(line) || loadsEnvironment().test(line);

const inAnyLanguage = [
  /\b(?:getenv|env\[|dotenv)|["'`/]\.env\b/,
  /["'`]~\/|["'`]\/(?:Users|home|etc|opt|mnt|srv|Volumes)\//,
  /\b(?:localhost|127\.0\.0\.1):\d|\b(?:postgres(?:ql)?|mysql|redis|mongodb|amqp):\/\//,
  /["'`](?:git|docker)["'` ]|["'`/]\.git["'`/]/,
  /\b(?:isatty|gethostname)\b/,
];
const inOneLanguage = gathered(({ source }) => source?.reachesOutside);
const outside = derived(
  () => new RegExp([...inAnyLanguage, ...inOneLanguage()].map(({ source }) => source).join("|"), "i"),
);

/** Whether a line, in any language, reaches for what a sandbox withholds: variables, services or the user's files. */
export const reachesOutside = (line: string): boolean => readsEnvironment(line) || outside().test(line);
