import { git } from "@crossexamine/verifier/internal";
import type { LiveInquiry } from "../inquiry.ts";
import { locate, mentionsFile } from "../paths.ts";
import type { Action } from "../record/actions.ts";
import { listed } from "../workspace/history.ts";
import type { LiveTree } from "../workspace/live-tree.ts";
import { matching } from "./find-file.ts";

/** A tool or program named the file, or is a subagent whose work is not on record. */
function speaksOf(path: string, { event }: Action): boolean {
  if (event.type === "command") return mentionsFile(event.output, path);
  if (event.type !== "tool") return false;
  return event.subagent !== undefined || mentionsFile(`${JSON.stringify(event.input)} ${event.output}`, path);
}

/** A program ran in, or was pointed at, a place beside the repository, as in `npm create vite ../app`. */
function worksOutside({ shell }: Action, tree: LiveTree): boolean {
  if (!shell) return false;
  const { cwd, argv } = shell.step;
  const places = argv.slice(1).filter((word) => /^(\.\.|~)?\/[\w.]/.test(word) && !word.startsWith("/dev/"));
  const isOutside = (place: string) => place.startsWith("~") || tree.relative(locate(cwd, place)) === undefined;
  return cwd === undefined || [cwd, ...places].some(isOutside);
}

async function isIgnored(path: string, tree: LiveTree): Promise<boolean> {
  const ignored = await tree.ignored();
  if (matching(path, ignored).length > 0) return true;
  const folders = ignored.filter((entry) => entry.endsWith("/"));
  const inside = folders.length === 0 ? [] : await listed(tree.repository, "ls-files", "--others", "--", ...folders);
  if (matching(path, inside).length > 0) return true;
  return !tree.onDisk && (await git(tree.repository, ["check-ignore", "--quiet", "--", path])).ok;
}

/** Whether a file that the snapshot lacks may exist all the same. */
export async function mayLieOutOfSight(path: string, { tree, actions }: LiveInquiry): Promise<boolean> {
  const programs = actions.filter(({ effect }) => effect.unknown);
  return programs.some((action) => speaksOf(path, action) || worksOutside(action, tree)) || isIgnored(path, tree);
}
