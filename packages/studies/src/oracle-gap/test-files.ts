import { basename, extname } from "node:path";
import { InputError } from "@crossexamine/core";
import { escapeRegExp } from "@crossexamine/core/internal";
import { declaresTest, ecosystemOf, isTestPath } from "@crossexamine/ecosystems";
import { listSnapshotFiles, readSnapshotFile, type TestFile } from "@crossexamine/verifier";
import type { Target } from "../mutants/targets.ts";
import type { Subject } from "../shared/subject.ts";

const mostFilesRead = 300;

async function readTests({ fixed, test }: Subject, paths: readonly string[]): Promise<TestFile[]> {
  const files: TestFile[] = [];
  for (const path of paths.filter((each) => ecosystemOf(each) === ecosystemOf(test.path)).slice(0, mostFilesRead)) {
    const content = await readSnapshotFile(fixed, path);
    if (content?.split("\n").some((line) => declaresTest(path, line))) files.push({ path, content });
  }
  return files;
}

/** Reads the test files that were named, or else those that came with the fix, as the fixed state has them. */
export async function officialTests(subject: Subject, named: readonly string[]): Promise<TestFile[]> {
  const paths = named.length > 0 ? named.map((path) => path.replace(/^\.\//, "")) : subject.opening.carried;
  const files = await readTests(subject, paths);
  const missing = paths.find((path) => !files.some((file) => file.path === path));
  if (named.length > 0 && missing !== undefined) {
    throw new InputError(
      `The fixed state has no tests at ${missing}`,
      "Give --test a path from the repository's root.",
    );
  }
  const own = files.length > 0 ? files : await readTests(subject, [subject.test.path]);
  if (own.length > 0) return own;
  throw new InputError(
    `The fix of Case ${subject.stored.id} came with no test of its own`,
    "Name the project's tests for this code with --test, or measure the Case's test with `cx study mutation`.",
  );
}

/** Lists the project's other test files. Those that name the fixed functions or their file come first. */
export async function likelyWitnesses(subject: Subject, targets: Target[], taken: TestFile[]): Promise<TestFile[]> {
  const stems = targets.map(({ path }) => basename(path, extname(path)));
  const names = targets.flatMap(({ functions }) => functions.flatMap(({ name }) => name ?? []));
  const isNear = (path: string) => Number([...stems, ...names].some((word) => basename(path).includes(word)));
  const paths = (await listSnapshotFiles(subject.fixed))
    .filter((path) => isTestPath(path) && !taken.some((file) => file.path === path))
    .sort((a, b) => isNear(b) - isNear(a));
  const mentions = (words: string[], text: string) =>
    words.reduce((sum, word) => sum + (text.match(new RegExp(`\\b${escapeRegExp(word)}\\b`, "g"))?.length ?? 0), 0);
  const rank = ({ path, content }: TestFile) =>
    Math.log1p(mentions(names, content)) + isNear(path) + Math.min(1, mentions(stems, content)) / 2;
  return (await readTests(subject, paths))
    .map((file) => ({ file, rank: rank(file) }))
    .sort((a, b) => b.rank - a.rank || b.file.content.length - a.file.content.length)
    .map(({ file }) => file);
}
