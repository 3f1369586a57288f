import { dirname, isAbsolute, resolve } from "node:path";
import { InputError, isWithin } from "@crossexamine/core";
import { importsOf } from "../extraction/imports.ts";
import type { Document } from "../markdown/document.ts";
import { parseDocument } from "../markdown/parse.ts";
import { depthOf, folderOf, isOutside, joinPath, nameOf } from "../project/paths.ts";
import type { Project } from "../project/project.ts";
import { unique } from "../text.ts";
import { type Convention, conventionOf, personalFiles } from "./names.ts";

export interface InstructionFile extends Convention {
  /** The real file, links followed. Absolute for one of the user's own. */
  path: string;
  /** The folders from which it is reached by a link or an import, its own among them. */
  reachedFrom: string[];
  /** The override that agents read in its place. */
  replacedBy?: string;
  document: Document;
}

export interface Selection {
  /** Only the files from the root down to this folder. */
  target?: string;
  /** Only the files in or above this folder, or below it. */
  within?: string;
  /** The absolute paths of the user's own files. */
  globalFiles?: readonly string[];
}

export interface Discovery {
  files: InstructionFile[];
  /** One error for each instruction file that could not be read. */
  unreadable: InputError[];
}

interface Entry extends Convention {
  path: string;
  hops: number;
}

const mostHops = 4;
const importedText = /(?:\.(?:md|mdc|markdown|txt)|(?:^|\/)[^./]+)$/i;

function isSelected(scope: string, { target, within = "." }: Selection): boolean {
  return target === undefined ? isWithin(scope, within) || isWithin(within, scope) : isWithin(target, scope);
}

function entriesOf(project: Project, selection: Selection): Entry[] {
  const entryOf = (path: string): Entry[] => {
    const convention = conventionOf(path);
    return convention && isSelected(convention.scope, selection) ? [{ ...convention, path, hops: 0 }] : [];
  };
  const listed = [...project.paths].flatMap(entryOf);
  const personal = unique([".", ...listed.map(({ scope }) => scope)])
    .flatMap((scope) => personalFiles.map((name) => joinPath(scope, name)))
    .filter(project.hasUnlisted)
    .flatMap(entryOf);
  const own = [...listed, ...personal].sort(
    (a, b) => depthOf(a.scope) - depthOf(b.scope) || (a.path < b.path ? -1 : 1),
  );
  const global = (selection.globalFiles ?? []).map((path) => ({ path, scope: ".", imports: true, hops: 0 }));
  return [...global, ...own];
}

/** A file that is too large or is not text gives its error, so that the other files can still be checked. */
function textOrError(project: Project, path: string): Promise<string | InputError | undefined> {
  return project.readInstructions(path).catch((error: unknown) => {
    if (error instanceof InputError) return error;
    throw error;
  });
}

async function overrideOf({ path, hops }: Entry, project: Project): Promise<string | undefined> {
  if (hops > 0 || nameOf(path) !== "AGENTS.md" || isAbsolute(path)) return undefined;
  const override = joinPath(folderOf(path), "AGENTS.override.md");
  const real = project.realPath(override);
  const text = real === undefined || isOutside(real) ? undefined : await textOrError(project, real);
  // An agent may well read an override that we cannot.
  return text instanceof InputError || text?.trim() ? override : undefined;
}

function importedBy(file: InstructionFile, { path, scope, hops }: Entry): Entry[] {
  if (hops >= mostHops) return [];
  const targets = importsOf(file.document).filter((target) => importedText.test(target) && !target.startsWith("~"));
  return targets
    .map((target) => (isAbsolute(path) ? resolve(dirname(path), target) : joinPath(folderOf(path), target)))
    .filter((target) => isAbsolute(path) || !isOutside(target))
    .map((target) => ({ path: target, scope: conventionOf(target)?.scope ?? scope, imports: true, hops: hops + 1 }));
}

/** Each instruction file once, however many links and imports lead to it. */
export async function discover(project: Project, selection: Selection): Promise<Discovery> {
  const unreadable = new Map<string, InputError>();
  const files = new Map<string, InstructionFile>();
  const queue = entriesOf(project, selection);
  for (const entry of queue) {
    const path = project.realPath(entry.path);
    // A repository's link must not make us read, or quote, a file from elsewhere.
    if (path === undefined || (isOutside(path) && !isAbsolute(entry.path))) continue;
    const replacedBy = await overrideOf(entry, project);
    let file = files.get(path);
    if (!file) {
      const text = await textOrError(project, path);
      if (text instanceof InputError) unreadable.set(path, text);
      if (typeof text !== "string") continue;
      const scope = conventionOf(path)?.scope ?? entry.scope;
      file = { path, scope, imports: false, reachedFrom: [folderOf(path)], replacedBy, document: parseDocument(text) };
      files.set(path, file);
    }
    if (!replacedBy) file.replacedBy = undefined;
    file.onDemand = entry.onDemand === true && file.onDemand !== false;
    file.reachedFrom = unique([...file.reachedFrom, folderOf(entry.path), entry.scope]);
    if (entry.imports && !file.imports) {
      file.imports = true;
      queue.push(...importedBy(file, entry));
    }
  }
  return { files: [...files.values()], unreadable: [...unreadable.values()] };
}
