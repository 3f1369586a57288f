import { isWithin } from "@crossexamine/core";
import { foldersUp } from "@crossexamine/ecosystems";
import type { PathMention } from "../extraction/mention.ts";
import { folderOf, joinPath } from "../project/paths.ts";
import { unique } from "../text.ts";
import type { Context } from "./assessment.ts";
import { hintedFolders, homeFolders } from "./folders.ts";

type Tree = NonNullable<PathMention["tree"]>;

/** Where a diagram lies in the repository. */
export interface Placement {
  base: string;
  /** The entry's path from `base`. The label at the top may be just the project's name. */
  pathOf(entry: string): string;
  /** Every entry's path from `base`. */
  drawn: ReadonlySet<string>;
  /** Too few of its entries are there for it to be a picture of this repository. */
  foreign: boolean;
}

const placements = new WeakMap<Tree, Promise<Placement>>();
const sampledEntries = 6;

/** The outermost drawn folder above an entry that is not there. */
export const missingParentOf = ({ project }: Context, base: string, entry: string, drawn: ReadonlySet<string>) =>
  foldersUp(folderOf(entry)).findLast((folder) => drawn.has(folder) && !project.index.has(joinPath(base, folder)));

async function place(context: Context, { paths, top }: Tree, hints: string[]): Promise<Placement> {
  const { index } = context.project;
  const asWritten = (entry: string) => joinPath(entry);
  const withoutTop = (entry: string) =>
    joinPath(top && isWithin(joinPath(entry), top) ? entry.slice(top.length) : entry);
  // A diagram of a folder that many places have shows what such a folder may hold.
  const isKind =
    top !== undefined &&
    index.endingIn(top).length > 2 &&
    ![...homeFolders(context), ...hintedFolders(context, hints)].some((base) => index.has(joinPath(base, top)));
  const candidates = [asWritten, withoutTop].flatMap((pathOf) => {
    const entries = paths.map(pathOf).filter((path) => path !== ".");
    const drawn = new Set(entries);
    const revealed = entries.slice(0, sampledEntries).flatMap((entry) =>
      index
        .endingIn(entry)
        .slice(0, 20)
        .map((path) => joinPath(path.slice(0, -entry.length))),
    );
    const named = [...homeFolders(context), ...hintedFolders(context, hints)];
    // Dropping the label is for the project's own name, so it cannot lead to just any folder.
    return unique(pathOf === asWritten ? [...named, ...revealed] : named).map((base) => {
      const present = entries.filter((entry) => index.has(joinPath(base, entry)));
      // An entry below a missing folder tells nothing new.
      const telling = entries.filter((entry) => missingParentOf(context, base, entry, drawn) === undefined);
      return {
        base,
        pathOf,
        drawn,
        present,
        isNamed: named.includes(base),
        foreign:
          isKind || present.length * 2 < telling.length || present.length * 4 < entries.length || present.length === 0,
      };
    });
  });
  const best = candidates.reduce((most, each) => (each.present.length > most.present.length ? each : most));
  const [home] = candidates;
  if (!home || best.isNamed || home.present.every((entry) => best.present.includes(entry))) return best;
  // Some entries are only at home, so the others may have moved away from there.
  const { index: gone } = await context.project.history.removals();
  const hasMoved = best.present.every((entry) => home.present.includes(entry) || gone.has(joinPath(home.base, entry)));
  return hasMoved ? { ...home, foreign: false } : best;
}

/** The reading of a diagram under which the most of its entries are there. */
export function placeTree(context: Context, tree: Tree, hints: string[]): Promise<Placement> {
  const placement = placements.get(tree) ?? place(context, tree, hints);
  placements.set(tree, placement);
  return placement;
}
