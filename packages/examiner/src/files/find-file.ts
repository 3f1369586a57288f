import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { LiveInquiry } from "../inquiry.ts";
import { endsWithPath, locate, tidyPath } from "../paths.ts";

/** The files and folders among `paths` that a name in a message can mean. */
export function matching(claimed: string, paths: Iterable<string>): string[] {
  const name = tidyPath(claimed);
  const found = [...paths].flatMap((path) => {
    if (endsWithPath(path, name)) return path;
    const folder = `/${path}`.indexOf(`/${name}/`);
    return folder === -1 ? [] : path.slice(0, folder + name.length);
  });
  return [...new Set(found)];
}

function existsOnDisk(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}

/** Where the name leads from the root and from the agent's folders, if something is there. Ignored files count. */
export async function findExactly(claimed: string, { tree, turn, actions }: LiveInquiry): Promise<string[]> {
  const folders = new Set([tree.repository.root, turn?.cwd, ...actions.map(({ shell }) => shell?.step.cwd)]);
  const places = [...folders].flatMap((folder) =>
    folder === undefined ? [] : (tree.relative(locate(folder, claimed)) ?? []),
  );
  const candidates = [...new Set(places)];
  if (tree.onDisk) return candidates.filter((path) => existsOnDisk(join(tree.repository.root, path)));
  const { paths } = await tree.files();
  return candidates.filter((path) => matching(path, paths).includes(path));
}

/** The name is a plain path that can only lie in this repository. */
export const isOwnPath = (claimed: string, { tree }: LiveInquiry): boolean =>
  !/^[~$]|[*{}<>…]|\.\.\./.test(claimed) && tree.relative(claimed) !== undefined;
