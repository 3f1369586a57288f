import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { isWithin } from "@crossexamine/core";
import { gathered } from "../catalogue.ts";

const finders = gathered(({ reruns }) => reruns?.placesOfMissing);
const noSuchFile = /\bENOENT\b|no such file or directory/i;
const namedPath = /['"`]([^'"`\n]{1,500})['"`]|\b(?:open|stat|read) ([^\s:]{1,500}): /g;

const andAbove = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...andAbove(dirname(folder))];

/** Only a file of the project counts: outside it, the user's run would have looked in other places than the sandbox's. */
function placesOfFile(line: string, folders: string[], root: string): string[] | undefined {
  const text = line.replace(/^\s*error: (["'])(.*)\1$/, "$2");
  const paths = noSuchFile.test(text) ? [...text.matchAll(namedPath)].map(([, one, other]) => one ?? other ?? "") : [];
  const [path, another] = paths.filter((each) => each !== "ENOENT");
  if (path === undefined || another !== undefined || /\bspawn|\bexec\b/.test(text)) return undefined;
  // A bare word may be a program that PATH did not have.
  if (!/[./]/.test(path)) return undefined;
  if (isAbsolute(path)) return isWithin(path, root) ? [path] : undefined;
  return folders.map((folder) => join(folder, path));
}

/**
 * Whether the file or module that a line of output misses is missing from the user's own disk too. `folders` are those
 * of the project, from its `root`, in which the search may have begun. False if that cannot be told.
 */
export function isMissingOnDisk(line: string, root: string, folders: readonly string[]): boolean {
  const all = [...new Set(folders.flatMap((folder) => andAbove(join(root, folder))))];
  const places = finders().reduce<string[] | undefined>((found, find) => found ?? find(line, all), undefined);
  return (places ?? placesOfFile(line, all, root))?.every((place) => !existsSync(place)) ?? false;
}
