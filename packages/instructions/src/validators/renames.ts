import { posix } from "node:path";
import { isWithin } from "@crossexamine/core";
import type { PathMention } from "../extraction/mention.ts";
import { joinPath, nameOf } from "../project/paths.ts";
import type { Project } from "../project/project.ts";

const mostRenames = 5;

/** A folder was renamed if most of its files kept their places below one other folder. */
function renamedFolder(folder: string, renames: ReadonlyMap<string, string>, held: number): string | undefined {
  const moved = [...renames].filter(([from]) => from.startsWith(`${folder}/`));
  const targets = moved.flatMap(([from, to]) => {
    const below = from.slice(folder.length);
    return to.endsWith(below) ? to.slice(0, -below.length) : [];
  });
  const [middle] = targets.sort().slice(targets.length / 2);
  return targets.filter((target) => target === middle).length > Math.max(moved.length * 0.75, held / 2)
    ? middle
    : undefined;
}

/** Follows the renames that git recorded, to a path that exists today. */
export async function newNameOf({ history, index }: Project, removed: string): Promise<string | undefined> {
  const { index: gone, commitOf } = await history.removals();
  async function nextNameOf(from: string): Promise<string | undefined> {
    const commit = commitOf(from);
    const renames = await history.renamesIn(commit);
    const held = [...gone.files].filter((file) => isWithin(file, from) && commitOf(file) === commit);
    return renames.get(from) ?? renamedFolder(from, renames, held.length);
  }

  let path: string | undefined = removed;
  for (let count = 0; count < mostRenames && path !== undefined && gone.has(path); count++) {
    path = await nextNameOf(path);
    if (path !== undefined && index.has(path)) return path;
  }
  return undefined;
}

/** The mention's subject, pointing at `to` in the way in which it pointed at `from`. */
export function respelled({ subject, path, form }: PathMention, from: string, to: string): string | undefined {
  const written = form === "tree" ? subject : path;
  const core = written.replace(/^\.?\//, "").replace(/\/$/, "");
  if (!subject.includes(core)) return undefined;
  const tail = joinPath(core).replace(/^(?:\.\.\/)+/, "");
  if (!from.endsWith(tail)) return undefined;
  const base = joinPath(from.slice(0, -tail.length));
  const fromBase = posix.relative(`/${base}`, `/${to}`);
  const leavesBase = fromBase.startsWith("../");
  // An entry that has left its branch needs the diagram redrawn.
  if (form === "tree" && leavesBase) return undefined;
  const isRelative = form === "link" || form === "import" || core.startsWith("../");
  const climb = core.slice(0, core.length - tail.length);
  const spelled = leavesBase && !isRelative ? to : posix.join(climb, fromBase);
  const isBareName = form !== "tree" && !isRelative && !written.includes("/") && base !== ".";
  const name = isBareName ? nameOf(to) : spelled;
  return subject.replace(core, () => (form === "link" ? name.replaceAll(" ", "%20") : name));
}
