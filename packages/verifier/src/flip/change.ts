import { basename, extname } from "node:path";
import type { Change, ChangedFile, LineRange, Side } from "@crossexamine/core";
import { ecosystemOf, type InlineTests, isInert, type Project } from "@crossexamine/ecosystems";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { storeGit } from "../snapshot/store.ts";
import { declaredNames } from "./declared-names.ts";
import { docstrings, docstringsIn, isDeclaration, type Language, withoutComments, wordsIn } from "./source-text.ts";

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

function sortLines(changed: number[], code: string, language: Language): ChangedFile[Side] {
  const lines = code.split("\n");
  const holdingCode = changed.filter((line) => /[^\s{}()[\];,]/.test(lines[line - 1] ?? ""));
  const declares = (line: number) => isDeclaration(lines[line - 1] ?? "", language);
  return {
    statements: asRanges(holdingCode.filter((line) => !declares(line))),
    declarations: asRanges(holdingCode.filter(declares)),
  };
}

function namesOnlyIn(own: string[], other: string[], language: Language): string[] {
  const declared = own.map((text) => declaredNames(text, language));
  const otherExports = new Set(other.flatMap((text) => declaredNames(text, language).exports));
  const otherWords = new Set(other.flatMap(wordsIn));
  return [
    ...new Set([
      ...declared.flatMap(({ exports }) => exports).filter((name) => !otherExports.has(name)),
      ...declared.flatMap(({ members }) => members).filter((name) => !otherWords.has(name)),
    ]),
  ];
}

function wordsMoreOftenIn(own: string[], other: string[]): string[] {
  const balance = new Map<string, number>();
  for (const word of own.flatMap(wordsIn)) balance.set(word, (balance.get(word) ?? 0) + 1);
  for (const word of other.flatMap(wordsIn)) balance.set(word, (balance.get(word) ?? 0) - 1);
  return [...balance].filter(([, gain]) => gain > 0).map(([word]) => word);
}

/** Reads what the gates need to know about the changed product files. */
export async function readChange(
  snapshots: Both<Snapshot>,
  projects: Both<Project>,
  paths: string[],
  language: Language,
  inline?: InlineTests,
) {
  const isCode = (path: string) => ecosystemOf(path)?.name === language && !isInert(path);
  const codeOf = (text = "") => withoutComments(inline?.without(text) ?? text, language);
  const readFile = async (path: string) => {
    const [buggy, fixed, lines] = await Promise.all([
      projects.buggy.read(path),
      projects.fixed.read(path),
      changedLines(snapshots, path),
    ]);
    return { path, buggy, fixed, lines, code: { buggy: codeOf(buggy), fixed: codeOf(fixed) } };
  };
  const sources: Awaited<ReturnType<typeof readFile>>[] = [];
  for (const queue = paths.filter(isCode); queue.length > 0; ) {
    sources.push(...(await Promise.all(queue.splice(0, filesAtOnce).map(readFile))));
  }

  const none = { statements: [], declarations: [] };
  const files: ChangedFile[] = [
    ...sources.map(({ path, lines, code }): ChangedFile => {
      const [buggy, fixed] = [
        sortLines(lines.buggy, code.buggy, language),
        sortLines(lines.fixed, code.fixed, language),
      ];
      return { path, kind: "code", buggy, fixed };
    }),
    ...paths
      .filter((path) => !isCode(path))
      .map((path): ChangedFile => ({ path, kind: isInert(path) ? "inert" : "data", buggy: none, fixed: none })),
  ];
  const code = { buggy: sources.map((each) => each.code.buggy), fixed: sources.map((each) => each.code.fixed) };
  const newFiles = paths.filter((path) => !projects.buggy.paths.has(path)).map((path) => basename(path, extname(path)));
  const isReworded = sources.some(
    ({ code }) => language === "python" && docstringsIn(code.buggy) !== docstringsIn(code.fixed),
  );
  const gained = [...wordsMoreOftenIn(code.fixed, code.buggy), ...newFiles.flatMap(wordsIn)];
  const change: Change = {
    files,
    addedNames: namesOnlyIn(code.fixed, code.buggy, language),
    removedNames: namesOnlyIn(code.buggy, code.fixed, language),
    gainedWords: [...new Set(isReworded ? [...gained, docstrings] : gained)],
    lostWords: wordsMoreOftenIn(code.buggy, code.fixed),
  };
  const versions: Versions[] = sources;
  return { change, versions };
}
