import { basename, dirname, join } from "node:path";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { isTestPath, languageOf } from "./languages.ts";
import { openProject } from "./project.ts";
import type { Project, TestFile } from "./runner.ts";

const relativeImport = /\b(?:from|require\(|import\(?)\s*["'](\.{1,2}(?:\/[^"']*)?)["']/g;
const goPackage = /^package (\w+?)(?:_test)?\b/m;

function byFrequency(folders: string[]): string[] {
  const counts = new Map<string, number>();
  for (const folder of folders) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([folder]) => folder);
}

/** The first folder from which each of the file's relative imports leads to something. */
function folderForImports({ files }: Project, content: string, folders: string[]): string | undefined {
  const stem = (path: string) => path.replace(/\.[cm]?[jt]sx?$|\.json$|\/$/, "");
  const targets = new Set(
    [...files].flatMap((path) =>
      /^(?:index\.|package\.json$)/.test(basename(path)) ? [stem(path), dirname(path)] : stem(path),
    ),
  );
  const imports = [...content.matchAll(relativeImport)].map(([, path = ""]) => path);
  return folders.find((folder) => imports.every((path) => targets.has(stem(join(folder, path)))));
}

async function folderOfPackage(project: Project, content: string, sources: string[]): Promise<string | undefined> {
  const onePerFolder = new Map(sources.map((path) => [dirname(path), path]));
  for (const [folder, path] of onePerFolder) {
    if (goPackage.exec((await project.read(path)) ?? "")?.[1] === goPackage.exec(content)?.[1]) return folder;
  }
  return undefined;
}

/** A place for a test file from outside the repository: among the project's tests, where its imports work. */
export async function placeTest(snapshot: Snapshot, { path, content }: TestFile): Promise<TestFile> {
  const project = await openProject(snapshot);
  const language = languageOf(path);
  const sources = [...project.files].filter((each) => languageOf(each) === language);
  const testFolders = byFrequency(sources.filter(isTestPath).map(dirname));
  const choose = {
    python: () => testFolders[0],
    rust: () => "tests",
    go: () => folderOfPackage(project, content, sources),
    javascript: () =>
      folderForImports(project, content, [...testFolders, ".", "test", ...byFrequency(sources.map(dirname))]),
  };
  return { path: join((language && (await choose[language]())) ?? ".", basename(path)), content };
}
