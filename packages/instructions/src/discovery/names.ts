import { escapeRegExp, instructionPlaces } from "@crossexamine/core/internal";
import { isForeign } from "../known/files.ts";
import { folderOf } from "../project/paths.ts";

export interface Convention {
  /** The folder whose work the file governs. */
  scope: string;
  /** Whether its agent loads the files that it names as `@path`. */
  imports: boolean;
}

const conventions = instructionPlaces.map(({ path, ending, imports }) => ({
  pattern: new RegExp(`^(?:(.*?)/)??${escapeRegExp(path)}${ending ? `/.+${ending.source}` : ""}$`),
  imports,
}));

const likelyName = /(?:\.mdc?|\.cursorrules)$/;
const foreignFolder = /(?:^|\/)(?:third[_-]party|_*fixtures?_*|testdata)\//;
const templateFolder = /(?:^|\/)_*(?:templates?|scaffolds?|boilerplates?|skeletons?|starters?)(?:[-_][^/]*)?\/|\{\{/;

/** Files that people keep out of git, and that agents read all the same. */
export const personalFiles = ["CLAUDE.local.md", "AGENTS.override.md", "AGENTS.md", "CLAUDE.md", "GEMINI.md"];

/** Undefined for a file that no agent reads by itself, or that belongs to a dependency or a test fixture. */
export function conventionOf(path: string): Convention | undefined {
  if (path.startsWith("/") || !likelyName.test(path) || foreignFolder.test(path) || isForeign(path)) return undefined;
  const known = conventions.find(({ pattern }) => pattern.test(path));
  return known && { scope: known.pattern.exec(path)?.[1] ?? ".", imports: known.imports };
}

/** Such a file describes the project that will be made from it. */
export const isTemplate = (path: string): boolean => templateFolder.test(`${folderOf(path)}/`);
