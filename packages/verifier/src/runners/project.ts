import { dirname, join } from "node:path";
import { isInstalled } from "../install/installation.ts";
import { listSnapshotFiles, readSnapshotFile } from "../snapshot/read.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import type { Project } from "./runner.ts";

export async function openProject(snapshot: Snapshot): Promise<Project> {
  const files = new Set(await listSnapshotFiles(snapshot));
  const texts = new Map<string, Promise<string | undefined>>();
  const read = async (path: string) => {
    if (!files.has(path)) return undefined;
    if (!texts.has(path)) texts.set(path, readSnapshotFile(snapshot, path));
    return texts.get(path);
  };
  return { root: snapshot.repository.root, files, read, isInstalled: (path) => isInstalled(snapshot, path) };
}

/** The folders that hold a path, from the nearest to the root. */
export function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}

/** The nearest folder above the path that has one of the files, or else the root. */
export function folderWith(project: Project, path: string, names: readonly string[]): string {
  return foldersAbove(path).find((folder) => names.some((name) => project.files.has(join(folder, name)))) ?? ".";
}
