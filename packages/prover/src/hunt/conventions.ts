import { posix } from "node:path";
import {
  declaresTest,
  ecosystemOf,
  ecosystems,
  isTestable,
  isTestPath,
  setsUpTests,
  standsForFolder,
} from "@crossexamine/ecosystems";
import { quoted } from "@crossexamine/nominator";
import type { Snapshot } from "@crossexamine/verifier";
import { detectRunner } from "@crossexamine/verifier";
import { excerptAround, linesWith, wordsOf } from "./excerpts.ts";
import type { Texts } from "./texts.ts";

const shownTests = 2;
const listedFiles = 12;
const headLines = 30;

const firstTestLine = (path: string, text: string) =>
  text.split("\n").findIndex((line) => declaresTest(path, line)) + 1;

/** What a module is called in an import. */
function stemOf(path: string): string {
  const { name, dir } = posix.parse(path);
  return standsForFolder(path) || ["lib", "main"].includes(name) ? posix.basename(dir) : name;
}

function sharedDepth(one: string, other: string): number {
  const theirs = other.split("/");
  return Math.max(
    0,
    one.split("/").findIndex((part, depth) => part !== theirs[depth]),
  );
}

/** The project's tests in the sources' language, the closest in name, subject and place first. */
export function nearestTests(texts: Texts, sources: readonly string[], names: readonly string[]): string[] {
  const languages = new Set(sources.map(ecosystemOf));
  const closeness = (path: string, text: string) => {
    const words = new Set(wordsOf(text));
    const toSources = sources.map((source, rank) => {
      const stem = stemOf(source).toLowerCase();
      const byName = stem && posix.basename(path).toLowerCase().includes(stem) ? 4 : 0;
      return (byName + Number(words.has(stemOf(source))) + sharedDepth(path, source)) / (rank + 1);
    });
    const byNames = Math.min(names.filter((name) => words.has(name)).length, 4);
    return Math.max(0, ...toSources) + byNames;
  };
  return [...texts]
    .filter(
      ([path]) => isTestPath(path) && isTestable(path) && (languages.size === 0 || languages.has(ecosystemOf(path))),
    )
    .filter(([path, text]) => firstTestLine(path, text) > 0)
    .map(([path, text]) => ({ path, score: closeness(path, text) }))
    .sort((one, other) => other.score - one.score)
    .map(({ path }) => path);
}

function example(path: string, text: string, names: readonly string[]): string {
  const lines = text.split(/\r?\n/);
  const later = linesWith(lines, names).filter((line) => line > headLines);
  const firstTest = firstTestLine(path, text);
  const around = later.length > 0 ? later.slice(0, 2) : [firstTest + 10];
  return quoted("existing_test", `${path}\n${excerptAround(lines, [headLines / 2, ...around], headLines / 2)}`);
}

/** How this project writes tests for these sources, for a prompt. `names` are the identifiers of interest. */
export async function describeConventions(
  snapshot: Snapshot,
  texts: Texts,
  { sources, names }: { sources: readonly string[]; names: readonly string[] },
): Promise<string> {
  const tests = nearestTests(texts, sources, names);
  const [nearest] = tests;
  if (nearest === undefined) {
    const choices = ecosystems().flatMap(({ source }) => source?.testAdvice?.first ?? []);
    return `The project has no such test yet. By its language, use one of these: ${choices.join(", ")}.`;
  }
  const runner = await detectRunner(snapshot, { path: nearest, content: texts.get(nearest) ?? "" });
  const setUp = [...texts.keys()].filter(setsUpTests);
  return [
    `Write yours as the project writes its own: the same folder, file naming, imports, fixtures and assertions.${runner ? ` They run under ${runner}.` : ""}`,
    quoted("test_files", [...tests.slice(0, listedFiles), ...setUp.slice(0, listedFiles)].join("\n")),
    ...tests.slice(0, shownTests).map((path) => example(path, texts.get(path) ?? "", names)),
  ].join("\n\n");
}
