import { folderOf } from "../project/paths.ts";

export interface Convention {
  /** The folder whose work the file governs. */
  scope: string;
  /** Whether its agent loads the files that it names as `@path`. */
  imports: boolean;
}

const inAnyFolder = (path: RegExp) => new RegExp(`^(?:(.*?)/)??${path.source}$`);

const conventions: [path: RegExp, imports: boolean][] = [
  [inAnyFolder(/\.claude\/(?:CLAUDE\.md|rules\/.+\.md)/), true],
  [inAnyFolder(/\.gemini\/GEMINI\.md/), true],
  [inAnyFolder(/\.github\/copilot-instructions\.md/), true],
  [inAnyFolder(/\.github\/instructions\/.+\.instructions\.md/), false],
  [inAnyFolder(/(?:\.cursor\/rules\/.+\.mdc?|\.cursorrules)/), false],
  [inAnyFolder(/(?:CLAUDE(?:\.local)?|GEMINI)\.md/), true],
  [inAnyFolder(/AGENTS(?:\.override)?\.md/), false],
];

const likelyName = /(?:\.mdc?|\.cursorrules)$/;
const foreignFolder =
  /(?:^|\/)(?:node_modules|bower_components|vendor|third[_-]party|\.?venv|site-packages|Pods|_*fixtures?_*|testdata)\//;
const templateFolder = /(?:^|\/)_*(?:templates?|scaffolds?|boilerplates?|skeletons?|starters?)(?:[-_][^/]*)?\/|\{\{/;

/** Files that people keep out of git, and that agents read all the same. */
export const personalFiles = ["CLAUDE.local.md", "AGENTS.override.md", "AGENTS.md", "CLAUDE.md", "GEMINI.md"];

/** Undefined for a file that no agent reads by itself, or that belongs to a dependency or a test fixture. */
export function conventionOf(path: string): Convention | undefined {
  if (path.startsWith("/") || !likelyName.test(path) || foreignFolder.test(path)) return undefined;
  const known = conventions.find(([pattern]) => pattern.test(path));
  return known && { scope: known[0].exec(path)?.[1] ?? ".", imports: known[1] };
}

/** Such a file describes the project that will be made from it. */
export const isTemplate = (path: string): boolean => templateFolder.test(`${folderOf(path)}/`);
