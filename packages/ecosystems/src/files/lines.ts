// Questions about single lines of code. They need no parser, so they also serve for the lines of a diff.

import { derived, gathered, joined } from "../catalogue.ts";
import type { TestLines } from "../contract/source.ts";
import { languageOf, readsEnvironment, sourceOf } from "./kinds.ts";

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
  const mark = (sourceOf(path) ?? languageOf(path))?.lineComment;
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

const anyOf = (patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join("|"), "i");

const variables = /\b(?:getenv|env\[|dotenv)|["'`/]\.env\b/i;
const sessionVariable = /\b(?:HOME|SHELL|TERM\w{0,20}|HOSTNAME|(?:XDG|GIT)_\w{1,40})\b/;

const machineInAnyLanguage = [
  /["'`]~\/|["'`]\/(?:Users|home|etc|opt|mnt|srv|Volumes|run|var\/run)\/|\.sock["'`]/,
  /["'`](?:git|docker)["'` ]|["'`/]\.git["'`/]|\btestcontainers\b/,
  /\b(?:isatty|gethostname)\b/,
];
const machineInOneLanguage = gathered(({ source }) => source?.reachesMachine);
const machine = derived(() => anyOf([...machineInAnyLanguage, ...machineInOneLanguage()]));

/** Whether a line reaches for what no run can be seen to miss: the home folder, the terminal, git's history or a daemon. */
export const reachesMachine = (line: string): boolean =>
  machine().test(line) || (sessionVariable.test(line) && mayReadVariables(line));

const address = /\b(?:localhost|127\.0\.0\.1):\d|\b(?:postgres(?:ql)?|mysql|redis|mongodb|amqp):\/\//;
const networkInOneLanguage = gathered(({ source }) => source?.reachesNetwork);
const network = derived(() => anyOf([address, ...networkInOneLanguage()]));

/** Whether a line, in any language, names a service or calls another host. */
export const reachesNetwork = (line: string): boolean => network().test(line);

/** Whether a line, in any language, reaches for what a sandbox withholds: variables, services or the user's files. */
export const reachesOutside = (line: string): boolean =>
  readsEnvironment(line) || variables.test(line) || reachesMachine(line) || reachesNetwork(line);
