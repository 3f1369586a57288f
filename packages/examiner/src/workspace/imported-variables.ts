import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import {
  foldersUp,
  isSource,
  loadParser,
  mayReadVariables,
  moduleOf,
  type Parser,
  sourceOf,
} from "@crossexamine/ecosystems";
import { readSnapshotFile } from "@crossexamine/verifier";
import { endsWithPath } from "../paths.ts";
import type { LiveTree } from "./live-tree.ts";

interface Source {
  path: string;
  text: string;
  /** Only the imports on these trimmed lines count. Default: all. */
  onlyLines?: string[];
}

const most = { depth: 3, files: 40 };

const variableName = /\b[A-Z][A-Z\d_]{2,}\b/g;
/** A run gets these too. */
const passedOn = /^(PATH|HOME|LANG|USER|TMPDIR)$/;
const envFiles = [".env", ".env.local", ".env.test", ".env.test.local"];

/** Gives a test of whether a source may import the file at a path. */
function importedBy({ path, text, onlyLines }: Source, parse: Parser): (other: string) => boolean {
  const lines = text.split("\n").map((line) => line.trim());
  const counted = new Set(onlyLines ?? lines);
  const imports = parse(path, text)?.imports();
  if (imports) {
    const modules = imports
      .filter(({ lines: [first, last] }) => lines.slice(first - 1, last).some((line) => counted.has(line)))
      .flatMap((each) => each.path ?? []);
    return (other) => modules.some((name) => endsWithPath(moduleOf(other), name));
  }
  // Without a parser, each word on a line that may be an import is taken for the name of a module.
  const language = sourceOf(path);
  const importing = [...counted].filter((line) => language?.importLine?.test(line) ?? true);
  const words = new Set(importing.flatMap((line) => line.match(/[\w$-]+/g) ?? []));
  return (other) =>
    sourceOf(other) === language &&
    basename(moduleOf(other))
      .split(".")
      .every((part) => words.has(part));
}

/** The line by which a file reads a variable that this machine has, in an `.env` file or in its environment. */
function lineReadingOwnVariable({ path, text }: Source, root: string): string | undefined {
  const hasEnvFile = foldersUp(dirname(path)).some((folder) =>
    envFiles.some((name) => existsSync(join(root, folder, name))),
  );
  const isSetHere = (name: string) => name in process.env && !passedOn.test(name);
  const lines = text.split("\n").filter(mayReadVariables);
  return lines.find((line) => hasEnvFile || line.match(variableName)?.some(isSetHere));
}

/** Follows the imports of some files to a file that reads a variable which a sandbox lacks. */
export async function variableReadByImports(start: Source[], tree: LiveTree): Promise<string | undefined> {
  const snapshot = await tree.snapshot();
  const unread = new Set([...(await tree.files()).paths].filter(isSource));
  let sources = start;
  for (let depth = 0; depth < most.depth; depth++) {
    const parse = await loadParser(sources.map(({ path }) => path));
    const tests = sources.map((source) => importedBy(source, parse));
    const imported = [...unread].filter((path) => tests.some((isImported) => isImported(path)));
    sources = [];
    for (const path of imported.slice(0, most.files)) {
      unread.delete(path);
      const source = { path, text: (await readSnapshotFile(snapshot, path)) ?? "" };
      const line = lineReadingOwnVariable(source, tree.repository.root);
      if (line) return `${path} has ${line.trim().slice(0, 200)}`;
      sources.push(source);
    }
  }
  return undefined;
}
