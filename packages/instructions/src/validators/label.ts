import { isWithin } from "@crossexamine/core";
import { isTestPath } from "@crossexamine/ecosystems";
import { isWeak, type PathMention } from "../extraction/mention.ts";
import { isDistinctive } from "../extraction/symbols.ts";
import { isForeign } from "../known/files.ts";
import type { FileIndex } from "../project/file-index.ts";
import { describeCommit } from "../project/history.ts";
import { folderOf } from "../project/paths.ts";
import { type Assessment, type Context, lineOf, predates, refuted } from "./assessment.ts";
import { newNameOf } from "./renames.ts";

const fewestOthers = 2;

const calledSo = (index: FileIndex, name: string) =>
  [...index.endingIn(name), ...index.endingInStem(name)].filter((path) => !isTestPath(`${path}/`) && !isTestPath(path));

/** A list whose labels name the parts of one folder is stale where a commit removed a part. */
export async function judgeLabel(context: Context, mention: PathMention): Promise<Assessment | undefined> {
  const { project, file } = context;
  const { subject, doubt, labels = [] } = mention;
  // A distinctive label is judged as a name in code.
  if ((doubt && !isWeak(doubt)) || isDistinctive(subject) || calledSo(project.index, subject).length > 0)
    return undefined;
  const parents = labels.flatMap((label) => [...new Set(calledSo(project.index, label).map(folderOf))]);
  const isListed = (folder: string) =>
    parents.filter((parent) => parent === folder).length >= Math.max(fewestOthers, labels.length / 2);
  if (!parents.some(isListed)) return undefined;

  const { index, commitOf } = await project.history.removals();
  const gone = calledSo(index, subject).find((path) => isListed(folderOf(path)) && isWithin(path, file.scope));
  if (gone === undefined || project.isIgnored(gone) || project.hasUnlisted(gone) || isForeign(gone)) return undefined;
  const commit = commitOf(gone);
  if (!(await predates(context, lineOf(file, mention), commit))) return undefined;
  const [start, renamed] = [`${gone} does not exist: ${describeCommit(commit)}`, await newNameOf(project, gone)];
  return renamed
    ? refuted("path_renamed", `${start} renamed it to ${renamed}.`, { commit, files: [renamed] })
    : refuted("path_removed", `${start} removed it.`, { commit });
}
