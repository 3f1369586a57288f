import { basename, extname } from "node:path";
import type { Change, ChangedFile, LineRange, Side } from "@crossexamine/core";
import { type InlineTests, isInert, type Parser, type Project } from "@crossexamine/ecosystems";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { storeGit } from "../snapshot/store.ts";
import { type Code, readCode, wordsIn } from "./read-code.ts";

export type Both<T> = Record<Side, T>;

/** Both versions of a changed source file. An absent one is undefined. */
export interface Versions extends Both<string | undefined> {
  path: string;
}

export const noChange: Change = { files: [], addedNames: [], removedNames: [], gainedWords: [], lostWords: [] };

const hunkHeader = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm;
const filesAtOnce = 8;

const linesFrom = (start = "", count = "1") => Array.from({ length: Number(count) }, (_, n) => Number(start) + n);

async function changedLines({ buggy, fixed }: Both<Snapshot>, path: string): Promise<Both<number[]>> {
  const diff = ["diff-tree", "-r", "-p", "-U0", "--text", buggy.tree, fixed.tree, "--", `:(literal)${path}`];
  const hunks = [...(await storeGit(fixed.repository, diff)).matchAll(hunkHeader)];
  return {
    buggy: hunks.flatMap((hunk) => linesFrom(hunk[1], hunk[2])),
    fixed: hunks.flatMap((hunk) => linesFrom(hunk[3], hunk[4])),
  };
}

function asRanges(lines: number[]): LineRange[] {
  const ranges: LineRange[] = [];
  for (const line of lines) {
    const last = ranges.at(-1);
    if (last?.[1] === line - 1) last[1] = line;
    else ranges.push([line, line]);
  }
  return ranges;
}

function sortLines(changed: number[], { text, namingLines }: Code): ChangedFile[Side] {
  const lines = text.split("\n");
  const holdingCode = changed.filter((line) => /[^\s{}()[\];,]/.test(lines[line - 1] ?? ""));
  const declares = (line: number) => namingLines.has(line);
  return {
    statements: asRanges(holdingCode.filter((line) => !declares(line))),
    declarations: asRanges(holdingCode.filter(declares)),
  };
}

const wordsOf = (code: Code[]) => code.flatMap(({ text }) => wordsIn(text));

function namesOnlyIn(declared: Code[], other: Code[]): string[] {
  const otherExports = new Set(other.flatMap(({ exports }) => exports));
  const otherWords = new Set(wordsOf(other));
  return [
    ...new Set([
      ...declared.flatMap(({ exports }) => exports).filter((name) => !otherExports.has(name)),
      ...declared.flatMap(({ members }) => members).filter((name) => !otherWords.has(name)),
    ]),
  ];
}

function wordsMoreOftenIn(own: Code[], other: Code[]): string[] {
  const balance = new Map<string, number>();
  for (const word of wordsOf(own)) balance.set(word, (balance.get(word) ?? 0) + 1);
  for (const word of wordsOf(other)) balance.set(word, (balance.get(word) ?? 0) - 1);
  return [...balance].filter(([, gain]) => gain > 0).map(([word]) => word);
}

/** Reads what the gates need to know about the changed product files. `mayRun` tells those that are code to the test. */
export async function readChange(
  snapshots: Both<Snapshot>,
  projects: Both<Project>,
  paths: string[],
  { mayRun, parse, inline }: { mayRun(path: string): boolean; parse: Parser; inline?: InlineTests },
) {
  const isCode = (path: string) => mayRun(path) && !isInert(path);
  const codeOf = (path: string, text = "") => readCode(path, inline?.without(text) ?? text, parse);
  const readFile = async (path: string) => {
    const [buggy, fixed, lines] = await Promise.all([
      projects.buggy.read(path),
      projects.fixed.read(path),
      changedLines(snapshots, path),
    ]);
    return { path, buggy, fixed, lines, code: { buggy: codeOf(path, buggy), fixed: codeOf(path, fixed) } };
  };
  const sources: Awaited<ReturnType<typeof readFile>>[] = [];
  for (const queue = paths.filter(isCode); queue.length > 0; ) {
    sources.push(...(await Promise.all(queue.splice(0, filesAtOnce).map(readFile))));
  }

  const none = { statements: [], declarations: [] };
  const files: ChangedFile[] = [
    ...sources.map(({ path, lines, code }): ChangedFile => {
      const [buggy, fixed] = [sortLines(lines.buggy, code.buggy), sortLines(lines.fixed, code.fixed)];
      return { path, kind: "code", buggy, fixed };
    }),
    ...paths
      .filter((path) => !isCode(path))
      .map((path): ChangedFile => ({ path, kind: isInert(path) ? "inert" : "data", buggy: none, fixed: none })),
  ];
  const code = { buggy: sources.map((each) => each.code.buggy), fixed: sources.map((each) => each.code.fixed) };
  const newFiles = paths.filter((path) => !projects.buggy.paths.has(path)).map((path) => basename(path, extname(path)));
  // Documentation that has changed counts as a gained word, under the name by which a test would read it.
  const reworded = sources.flatMap(({ code: { buggy, fixed } }) =>
    fixed.documentation && fixed.documentation.text !== buggy.documentation?.text ? fixed.documentation.name : [],
  );
  const gained = [...wordsMoreOftenIn(code.fixed, code.buggy), ...newFiles.flatMap(wordsIn)];
  const change: Change = {
    files,
    addedNames: namesOnlyIn(code.fixed, code.buggy),
    removedNames: namesOnlyIn(code.buggy, code.fixed),
    gainedWords: [...new Set([...gained, ...reworded])],
    lostWords: wordsMoreOftenIn(code.buggy, code.fixed),
  };
  const versions: Versions[] = sources;
  return { change, versions };
}
