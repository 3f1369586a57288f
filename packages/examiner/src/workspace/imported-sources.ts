import { basename, dirname } from "node:path";
import { isSource, loadParser, moduleOf, type Parser, sourceOf } from "@crossexamine/ecosystems";
import { endsWithPath } from "../paths.ts";
import type { LiveTree } from "./live-tree.ts";

export interface Source {
  path: string;
  text: string;
  /** Only these trimmed lines count. Default: all. */
  onlyLines?: string[];
}

const most = { depth: 6, files: 120 };

/** Gives a test of whether a source may import the file at a path. */
function importedBy({ path, text, onlyLines }: Source, parse: Parser): (other: string) => boolean {
  const language = sourceOf(path);
  const lines = text.split("\n").map((line) => line.trim());
  const counted = new Set(onlyLines ?? lines);
  const imports = parse(path, text)?.imports();
  const isNeighbour = (other: string) => !onlyLines && !!language?.folderIsPackage && dirname(other) === dirname(path);
  if (imports) {
    const modules = imports
      .filter(({ lines: [first, last] }) => lines.slice(first - 1, last).some((line) => counted.has(line)))
      .flatMap((each) => each.path ?? []);
    const names = (other: string, name: string) =>
      endsWithPath(moduleOf(other), name) || (!!language?.importsFolders && endsWithPath(name, dirname(other)));
    return (other) => isNeighbour(other) || modules.some((name) => names(other, name));
  }
  // Without a parser, each word on a line that may be an import is taken for the name of a module.
  const importing = [...counted].filter((line) => language?.importLine?.test(line) ?? true);
  const words = new Set(importing.flatMap((line) => line.match(/[\w$-]+/g) ?? []));
  const isNamed = (other: string) =>
    basename(moduleOf(other))
      .split(".")
      .every((part) => words.has(part));
  return (other) => sourceOf(other) === language && (isNeighbour(other) || isNamed(other));
}

/** The project's files that some sources import, directly or not. `isWhole` is false if there were too many to follow. */
export async function importedSources(start: Source[], tree: LiveTree): Promise<{ found: Source[]; isWhole: boolean }> {
  const project = await tree.files();
  const unread = new Set([...project.paths].filter(isSource));
  const found: Source[] = [];
  let sources = start;
  for (let depth = 0; depth < most.depth && sources.length > 0; depth++) {
    const parse = await loadParser(sources.map(({ path }) => path));
    const tests = sources.map((source) => importedBy(source, parse));
    const imported = [...unread].filter((path) => tests.some((isImported) => isImported(path)));
    sources = [];
    for (const path of imported.slice(0, most.files - found.length)) {
      unread.delete(path);
      sources.push({ path, text: (await project.read(path)) ?? "" });
    }
    found.push(...sources);
  }
  return { found, isWhole: sources.length === 0 && found.length < most.files };
}
