// The files of one language, and what each may depend on. Texts are searched and not parsed: a search errs towards
// more links, and a parser would take longer over a large project than the tests that it could spare.
import type { Ecosystem } from "../contract/ecosystem.ts";
import type { ProjectFiles } from "../contract/project.ts";
import type { FileRole, HiddenTies, Links, Reach } from "../contract/reach.ts";
import { isTestFile, isTestPath, sourceOf } from "../files/kinds.ts";
import { mentionNames } from "./mentions.ts";
import { readTies, unboundedAmong } from "./ties.ts";

/** Reading more files than this would take longer than most checks. */
const mostFiles = 20_000;

export interface Graph {
  texts: ReadonlyMap<string, string>;
  links: ReadonlyMap<string, Links>;
  signs: HiddenTies;
  importsOf(path: string): string[];
  importersOf(path: string): string[];
  /** The files that take only types from it. */
  typeUsersOf(path: string): string[];
  /** Its importers, and the files that name it and so may have it run. */
  usersOf(path: string): string[];
  /** The files that may read its text, and do not run it. */
  readersOf(path: string): string[];
  /** The files whose run may touch any other. */
  unbounded: string[];
}

export const roleOf = (path: string): FileRole => (isTestFile(path) ? "test" : isTestPath(path) ? "tests" : "product");

/** Looks up the files that have any of some names. */
function indexOf<File extends { path: string }>(files: readonly File[], namesOf: (file: File) => readonly string[]) {
  const index = new Map<string, Set<string>>();
  for (const file of files) {
    for (const name of namesOf(file)) index.set(name, (index.get(name) ?? new Set()).add(file.path));
  }
  return (names: readonly string[] = []) => names.flatMap((name) => [...(index.get(name) ?? [])]);
}

/** Comments name files and imports that the code never touches. A directive has no space after its mark. */
function withoutCommentLines(text: string, mark: string): string {
  const isComment = (line: string) => [`${mark} `, "* ", "/** "].some((start) => line.startsWith(start));
  return text
    .split("\n")
    .filter((line) => !isComment(line.trimStart()) || /\*\/\s*\S|@\w{1,20}-environment/.test(line))
    .join("\n");
}

export async function readGraph(
  { source }: Ecosystem,
  reach: Reach,
  project: ProjectFiles,
): Promise<Graph | undefined> {
  const paths = [...project.paths].filter((path) => sourceOf(path) === source);
  if (!source || paths.length > mostFiles) return undefined;
  const [linksOf, read] = await Promise.all([reach.linker(project), Promise.all(paths.map(project.read))]);
  const texts = new Map(paths.map((path, at) => [path, read[at] ?? ""]));
  const files = [...texts].map(([path, whole]) => {
    const text = withoutCommentLines(whole, source.lineComment);
    return { path, text, links: linksOf(path, text, roleOf(path)) };
  });
  const links = new Map(files.map((file) => [file.path, file.links]));
  const signs = reach.ties ?? {};
  const mentionable = new Set(paths.flatMap(mentionNames));
  const ties = files.map((file) => readTies(file, signs, (name) => mentionable.has(name)));

  const named = indexOf(files, (file) => file.links.names);
  const importing = indexOf(files, (file) => file.links.imports);
  const typing = indexOf(files, (file) => file.links.typeImports ?? []);
  const [running, reading] = [indexOf(ties, ({ mayRun }) => mayRun), indexOf(ties, ({ mayRead }) => mayRead)];
  const importersOf = (path: string) => importing(links.get(path)?.names);
  return {
    texts,
    links,
    signs,
    importsOf: (path) => named(links.get(path)?.imports),
    importersOf,
    typeUsersOf: (path) => typing(links.get(path)?.names),
    usersOf: (path) => [...importersOf(path), ...running(mentionNames(path))],
    readersOf: (path) => reading(mentionNames(path)),
    unbounded: unboundedAmong(ties, importersOf),
  };
}
