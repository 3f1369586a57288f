import { isWithin } from "@crossexamine/core";
import { moduleOf } from "@crossexamine/ecosystems";
import { isWeak, type PathMention } from "../extraction/mention.ts";
import { mayBePlaceholder } from "../extraction/path-shape.ts";
import { isCodeFile, isFileName, isForeign } from "../known/files.ts";
import type { FileIndex } from "../project/file-index.ts";
import { describeCommit } from "../project/history.ts";
import { type Assessment, type Context, lineOf, predates, refuted } from "./assessment.ts";
import { newNameOf } from "./renames.ts";
import { usesOf } from "./uses.ts";

const placesOf = (index: FileIndex, path: string) => [...index.endingInStem(path), ...index.endingIn(path)];

/** A module that is written as code writes it is stale if its file was there with the line, and no code names it now. */
export async function judgeModulePath(context: Context, mention: PathMention): Promise<Assessment | undefined> {
  const { project, file } = context;
  const { path, subject, doubt } = mention;
  const mayBeOther = (doubt && (!isWeak(doubt) || doubt === "elsewhere")) || mayBePlaceholder(path);
  if (mayBeOther || isFileName(subject) || placesOf(project.index, path).length > 0) return undefined;
  const { index, commitOf } = await project.history.removals();
  const heldCode = (place: string) => [...index.files].some((each) => isWithin(each, place) && isCodeFile(each));
  const gone = placesOf(index, path).find((place) => isWithin(place, file.scope) && heldCode(place));
  if (gone === undefined || project.isIgnored(gone) || isForeign(gone)) return undefined;

  // Its parent may have taken it in, or a package of that name may have replaced it.
  const segments = path.split("/");
  const [uses, ofLast] = await Promise.all([usesOf(project, subject), usesOf(project, segments.at(-1) ?? "")]);
  const parent = `/${segments.slice(0, -1).join("/")}`;
  const isTakenIn = ofLast?.some((use) => `/${moduleOf(use.file)}`.endsWith(parent));
  if (uses?.length !== 0 || isTakenIn) return undefined;
  const commit = commitOf(gone);
  if (!(await predates(context, lineOf(file, mention), commit))) return undefined;
  const [start, renamed] = [`There is no module ${subject}: ${describeCommit(commit)}`, await newNameOf(project, gone)];
  return renamed
    ? refuted("path_renamed", `${start} renamed ${gone} to ${renamed}.`, { commit, files: [renamed] })
    : refuted("path_removed", `${start} removed ${gone}.`, { commit });
}
