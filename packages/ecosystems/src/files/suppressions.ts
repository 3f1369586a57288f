import type { CheckKind } from "@crossexamine/core";
import { isTestPath, sourceOf } from "./kinds.ts";

/** A mark that keeps a check from reporting a fault, and where it stands in its file. */
export interface Mark {
  text: string;
  start: number;
  end: number;
}

/** The marks in a file that checks of this kind obey, in order. */
export function suppressionsIn(path: string, content: string, kind: CheckKind): Mark[] {
  return (sourceOf(path)?.suppressions ?? [])
    .filter(({ kinds }) => kinds.includes(kind))
    .flatMap(({ pattern }) => [...content.matchAll(pattern)])
    .map(({ 0: text, index }) => ({ text, start: index, end: index + text.length }))
    .sort((one, other) => one.start - other.start);
}

const expectedOutput =
  /\.(?:snap|ambr|golden|stderr|stdout)$|[._-](?:approved|verified|golden)\.\w+$|(?:^|\/)_*(?:goldens?|snapshots)_*\//;
const namedExpected = /(?:^|[/._-])(?:expected|want)[/._-]|\.(?:expected|out)$/;

/** Whether a file holds output with which a test compares the code's own: a snapshot or a golden file. */
export const holdsExpectedOutput = (path: string): boolean =>
  !sourceOf(path) && (expectedOutput.test(path) || (isTestPath(path) && namedExpected.test(path)));
