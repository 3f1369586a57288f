import { foldersUp } from "@crossexamine/ecosystems";
import type { WorkingFolder } from "../extraction/mention.ts";
import { folderOf, isOutside, joinPath } from "../project/paths.ts";
import { unique } from "../text.ts";
import type { Context } from "./assessment.ts";

/** The folders that a file's paths may start from, whatever the text says. The most likely comes first. */
export const homeFolders = ({ file }: Context): string[] =>
  unique([file.scope, ...file.reachedFrom, ...foldersUp(file.scope).reverse()]).filter((folder) => !isOutside(folder));

const mostPerHint = 8;

/** The folders that the surrounding text names, the nearest mention first. */
export function hintedFolders(context: Context, hints: readonly string[]): string[] {
  const { index } = context.project;
  const named = hints.toReversed().flatMap((hint) => {
    const path = joinPath(hint.replace(/\/\*.*/, ""));
    const exact = homeFolders(context)
      .map((home) => joinPath(home, path))
      .filter((each) => index.has(each));
    return exact.length > 0 ? exact.slice(0, 1) : index.endingIn(path).slice(0, mostPerHint);
  });
  return unique(named.map((path) => (index.folders.has(path) ? path : folderOf(path))));
}

/** The folders that a command may run in after its `cd`. Empty if none of them is there. */
export function workingFolders(context: Context, cwd: WorkingFolder): string[] {
  const { index } = context.project;
  const exact = cwd.flatMap((folder) => homeFolders(context).map((home) => joinPath(home, folder)));
  const found = exact.filter((folder) => index.folders.has(folder));
  return unique(
    found.length > 0
      ? found
      : cwd.flatMap((folder) => index.endingIn(folder)).filter((path) => index.folders.has(path)),
  );
}
