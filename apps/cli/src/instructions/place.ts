import { realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, resolve } from "node:path";
import { InputError } from "@crossexamine/core";
import { openProject, type Project } from "@crossexamine/instructions";
import { findPlace, type Place } from "../place.ts";

export interface PlaceOptions {
  repo?: string;
  target?: string;
}

export interface InstructionPlace extends Place {
  project: Project;
  selection: { target?: string; within?: string };
}

export const noInstructionFiles =
  "There is no instruction file here (AGENTS.md, CLAUDE.md or the like), so there is nothing to check.";

const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;

function folderIn({ root }: Project, path: string): string {
  if (!isFolder(path)) throw new InputError(`There is no folder at ${path}`, "Name a folder of the project.");
  const inside = relative(root, realpathSync(path)) || ".";
  if (inside.split("/")[0] !== ".." && !isAbsolute(inside)) return inside;
  throw new InputError(`${path} lies outside ${root}`, "Name a folder of the project.");
}

/** A folder that is named narrows the files to those in, below and above it. The current folder does not. */
export async function openPlace(dir: string | undefined, { repo, target }: PlaceOptions): Promise<InstructionPlace> {
  const folder = resolve(repo ?? ".", dir ?? ".");
  if (!isFolder(folder)) throw new InputError(`There is no folder at ${folder}`, "Name the project's folder.");
  const place = await findPlace(folder);
  const project = await openProject(place.repository ?? folder);
  const selection = {
    within: dir === undefined ? undefined : folderIn(project, folder),
    target: target === undefined ? undefined : folderIn(project, resolve(folder, target)),
  };
  return { ...place, project, selection };
}
