import { escapeRegExp, instructionPlaces } from "@crossexamine/core/internal";
import { isForeign } from "../known/files.ts";
import { folderOf, nameOf } from "../project/paths.ts";

export interface Convention {
  /** The folder whose work the file governs. */
  scope: string;
  /** Whether its agent loads the files that it names as `@path`. */
  imports: boolean;
  /** Whether it is a skill, a subagent or a command. Those are often written for any project. */
  onDemand?: boolean;
}

const conventions = instructionPlaces.map(({ path, ending, imports = false, onDemand }) => ({
  onDemand,
  pattern: new RegExp(`^(?:(.*?)/)??${escapeRegExp(path)}${ending ? `/.+${ending.source}` : ""}$`),
  imports,
}));

const likelyName = /(?:\.mdc?|rules|hints)$/;
/** A skill governs the project whose agent's folder holds it, and not its own folder. */
const skillOwner = /^(?:(.*?)\/)??\.[\w-]+\/skills?\//;
const foreignFolder = /(?:^|\/)(?:third[_-]party|_*fixtures?_*|testdata)\//;
const templateFolder = /(?:^|\/)_*(?:templates?|scaffolds?|boilerplates?|skeletons?|starters?)(?:[-_][^/]*)?\/|\{\{/;

/** Files that people keep out of git, and that agents read all the same. */
export const personalFiles = ["CLAUDE.local.md", "AGENTS.override.md", "AGENTS.md", "CLAUDE.md", "GEMINI.md"];

/** Undefined for a file that no agent reads by itself, or that belongs to a dependency or a test fixture. */
export function conventionOf(path: string): Convention | undefined {
  if (path.startsWith("/") || !likelyName.test(path) || foreignFolder.test(path) || isForeign(path)) return undefined;
  const known = conventions.find(({ pattern }) => pattern.test(path));
  if (!known) return undefined;
  const scope = (nameOf(path) === "SKILL.md" ? skillOwner : known.pattern).exec(path)?.[1] ?? ".";
  return { scope, imports: known.imports, onDemand: known.onDemand };
}

/** Such a file describes the project that will be made from it. */
export const isTemplate = (path: string): boolean => templateFolder.test(`${folderOf(path)}/`);

/** A skill outside any agent's folder is a product, which is installed in other projects. */
export const isShippedSkill = (path: string): boolean => nameOf(path) === "SKILL.md" && !skillOwner.test(path);
