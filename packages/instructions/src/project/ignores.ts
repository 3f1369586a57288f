import { foldersUp } from "@crossexamine/ecosystems";
import ignore from "ignore";
import { remembered } from "./batch.ts";
import { folderOf, isOutside } from "./paths.ts";

/**
 * Whether the ignore files cover a path, as a file or as a folder. Unlike `git check-ignore`, this also works
 * outside a repository and for a path behind a link.
 */
export function ignoreTest(rulesIn: (folder: string) => string): (path: string) => boolean {
  const matcherOf = remembered((folder) => ignore({ allowRelativePaths: true }).add(rulesIn(folder)));
  return (path) => {
    if (path === "." || isOutside(path)) return false;
    for (const folder of foldersUp(folderOf(path))) {
      const relative = folder === "." ? path : path.slice(folder.length + 1);
      const results = [relative, `${relative}/`].map((form) => matcherOf(folder).test(form));
      if (results.some(({ ignored }) => ignored)) return true;
      if (results.some(({ unignored }) => unignored)) return false;
    }
    return false;
  };
}
