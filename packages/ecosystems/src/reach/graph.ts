// The files of one language, and what each may depend on. Texts are searched and not parsed: a search errs towards
// more links, and a parser would take longer over a large project than the tests that it could spare.
import type { Ecosystem } from "../contract/ecosystem.ts";
import type { ProjectFiles } from "../contract/project.ts";
import type { HiddenTies, Links, Reach } from "../contract/reach.ts";
import { isInert, isTestPath, sourceOf } from "../files/kinds.ts";
import { testSettingsIn } from "../files/roles.ts";
import { filesMentioned, foldersMentioned, mentionNames, wordsInStrings } from "./mentions.ts";

/** Reading more files than this would take longer than most checks. */
const mostFiles = 20_000;

export interface Graph {
  texts: ReadonlyMap<string, string>;
  links: ReadonlyMap<string, Links>;
  ties: HiddenTies;
  /** The files that import this one. */
  importersOf(path: string): string[];
  /** Those, and the files that name it or its folder. */
  usersOf(path: string): string[];
  importsOf(path: string): string[];
  /** The files whose run may touch any other. */
  unbounded: string[];
}

/** Each file that `next` leads to from the starts, with the fewest steps that it takes. */
export function spread(starts: Iterable<string>, next: (path: string) => string[]): Map<string, number> {
  const steps = new Map([...starts].map((path) => [path, 0]));
  for (const [path, count] of steps) {
    for (const other of next(path)) if (!steps.has(other)) steps.set(other, count + 1);
  }
  return steps;
}

/** Looks up the files that have any of some names. */
function indexOf(files: Iterable<[path: string, names: readonly string[]]>) {
  const index = new Map<string, Set<string>>();
  for (const [path, names] of files)
    for (const name of names) index.set(name, (index.get(name) ?? new Set()).add(path));
  return (names: readonly string[] = []) => names.flatMap((name) => [...(index.get(name) ?? [])]);
}

/** What a file's text shows beside its imports. `isFolder` says whether a mention is of a folder that holds code. */
function readTies(path: string, text: string, links: Links, ties: HiddenTies, isFolder: (name: string) => boolean) {
  const shows = (sign: keyof HiddenTies) => ties[sign]?.test(text) ?? false;
  const words = [...new Set(links.paths ?? wordsInStrings(text))];
  // Settings name the folders of the code to say where tests are found and what is measured.
  const mayOpen = testSettingsIn(path) || isInert(path) ? [] : words;
  const opened = shows("reads") ? mayOpen : mayOpen.filter((word) => word.includes("*"));
  const isTest = isTestPath(path);
  const namesCode = () =>
    words.some((word) => /^\.\/?$|^(?:\.\/)?\*.*\./.test(word)) || foldersMentioned(words).some(isFolder);
  return {
    path,
    mentions: [...filesMentioned(words, isInert(path) || isTest), ...foldersMentioned(opened)],
    explores: shows("starts") || shows("lists"),
    locates: shows("locates"),
    pointsAtCode: isTest && (shows("locates") || shows("usesFolder") || namesCode()),
    loads: links.loadsUnknown || shows("loads") || (isTest && shows("starts")),
  };
}

/** The files that may touch any other: by themselves, or by handing the project's folder to code that explores it. */
function unboundedAmong(files: ReturnType<typeof readTies>[], importersOf: Graph["importersOf"]): string[] {
  const showing = (sign: "explores" | "locates" | "pointsAtCode" | "loads") =>
    files.filter((file) => file[sign]).map(({ path }) => path);
  const knowsPlace = new Set(showing("locates").flatMap((path) => [path, ...importersOf(path)]));
  const exploring = spread(showing("explores"), importersOf);
  return [
    ...showing("loads"),
    ...showing("explores").filter((path) => knowsPlace.has(path)),
    ...[...spread(showing("pointsAtCode"), importersOf).keys()].filter((path) => exploring.has(path)),
  ];
}

/** Comments name files and imports that the code never touches. A directive has no space after its mark. */
function withoutCommentLines(text: string, mark: string): string {
  const isComment = (line: string) => [`${mark} `, "* ", "/** "].some((start) => line.startsWith(start));
  return text
    .split("\n")
    .filter((line) => !isComment(line.trimStart()) || /\*\/\s*\S|@\w+-environment/.test(line))
    .join("\n");
}

export async function readGraph(
  { source }: Ecosystem,
  reach: Reach,
  project: ProjectFiles,
): Promise<Graph | undefined> {
  const paths = [...project.paths].filter((path) => source && sourceOf(path) === source);
  if (paths.length > mostFiles) return undefined;
  const [linksOf, read] = await Promise.all([reach.linker(project), Promise.all(paths.map(project.read))]);
  const texts = new Map(paths.map((path, at) => [path, read[at] ?? ""]));
  const code = new Map([...texts].map(([path, text]) => [path, withoutCommentLines(text, source?.lineComment ?? "")]));
  const links = new Map([...code].map(([path, text]) => [path, linksOf(path, text)]));
  const { ties = {} } = reach;
  const mentionable = new Set(paths.flatMap(mentionNames));
  const files = [...links].map(([path, own]) =>
    readTies(path, code.get(path) ?? "", own, ties, (name) => mentionable.has(name)),
  );

  const named = indexOf([...links].map(([path, { names }]) => [path, names]));
  const importing = indexOf([...links].map(([path, { imports }]) => [path, imports]));
  const mentioning = indexOf(files.map(({ path, mentions }) => [path, mentions]));
  const importersOf = (path: string) => importing(links.get(path)?.names);
  const usersOf = (path: string) => [...importersOf(path), ...mentioning(mentionNames(path))];
  const importsOf = (path: string) => named(links.get(path)?.imports);
  return { texts, links, ties, importersOf, usersOf, importsOf, unbounded: unboundedAmong(files, importersOf) };
}
