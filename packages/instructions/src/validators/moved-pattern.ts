import { isWithin } from "@crossexamine/core";
import { isWeak, type PathMention } from "../extraction/mention.ts";
import { isCodeFile } from "../known/files.ts";
import { describeCommit } from "../project/history.ts";
import { extensionOf, folderOf, joinPath, nameOf } from "../project/paths.ts";
import { unique } from "../text.ts";
import { type Assessment, type Context, lineOf, predates, refuted } from "./assessment.ts";
import { globPattern } from "./globs.ts";
import { newNameOf } from "./renames.ts";

const mostFollowed = 12;

/** Refutes a pattern that matches nothing now, if a commit moved or removed the files that it was written for. */
export async function judgeMovedPattern(
  context: Context,
  mention: PathMention,
  glob: string,
): Promise<Assessment | undefined> {
  const { project, file } = context;
  const { doubt, subject } = mention;
  if ((doubt && !isWeak(doubt)) || !/\w/.test(nameOf(glob).replace(extensionOf(glob), "") + folderOf(glob)))
    return undefined;
  const { index, commitOf } = await project.history.removals();
  const pattern = globPattern(joinPath(glob));
  const gone = [...index.files]
    .filter((path) => pattern.test(path) && isWithin(path, file.scope))
    .slice(0, mostFollowed);
  if (!gone[0] || gone.some(project.isIgnored)) return undefined;
  const commit = commitOf(gone[0]);
  const moved = await Promise.all(
    gone.filter((path) => commitOf(path) === commit).map((path) => newNameOf(project, path)),
  );
  const folders = unique(moved.map((path) => path && folderOf(path)));
  // Notes and data that were only cleared away may be written again.
  if (!folders.some(Boolean) && !gone.some(isCodeFile)) return undefined;
  // A line may be reworded around a pattern that is too particular to have been meant otherwise.
  const wording = !doubt && glob.includes("/") ? subject : lineOf(file, mention);
  if ((doubt || !folders.some(Boolean)) && !(await predates(context, wording, commit))) return undefined;

  const [folder] = folders.length === 1 ? folders : [];
  // People write `docs/*.md` for all that lie below the folder.
  const deeper = globPattern(joinPath(folderOf(glob), "**", nameOf(glob)));
  if (!folder && [...project.index.files].some((path) => deeper.test(path))) return undefined;
  const updated = folder && joinPath(folder, nameOf(glob));
  const fits = updated && subject === glob && moved.every((path) => globPattern(updated).test(path ?? ""));
  const start = `Nothing matches ${glob}: ${describeCommit(commit)}`;
  return folder
    ? refuted("path_renamed", `${start} moved its files to ${folder}.`, {
        commit,
        replacement: fits ? updated : undefined,
      })
    : refuted("path_removed", `${start} removed the last files that did.`, { commit });
}
