import { accessSync, constants, existsSync, statSync } from "node:fs";
import { delimiter, isAbsolute, join, resolve } from "node:path";

/** The absolute entries of PATH. A relative one would find programs in the repository. */
export function pathFolders(): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
  return [...new Set(folders.map((folder) => resolve(folder)))];
}

function isProgram(path: string): boolean {
  if (!existsSync(path)) return false;
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findProgram(name: string, folders = pathFolders()): string | undefined {
  return folders.map((folder) => join(folder, name)).find(isProgram);
}
