import { isWithin } from "@crossexamine/core";
import { isManifest, isTestPath } from "@crossexamine/ecosystems";
import { isCodeFile, isFileName, isInSample } from "../known/files.ts";
import { describeCommit } from "../project/history.ts";
import type { Commit } from "../project/revisions.ts";
import { type Assessment, lineOf, predates, refuted } from "./assessment.ts";
import type { Search } from "./path-search.ts";
import { newNameOf, respelled } from "./renames.ts";

export interface Removal {
  path: string;
  commit: Commit;
  /** It was, or held, source code. */
  wasCode: boolean;
}

/** The file or folder that the path once meant, if git remembers one. */
export async function removalOf({ context, mention, tail, places }: Search): Promise<Removal | undefined> {
  const { index, commitOf } = await context.project.history.removals();
  const mayBeShortened = ["span", "word", "argument"].includes(mention.form);
  const inScope = mayBeShortened ? index.endingIn(tail).filter((path) => isWithin(path, context.file.scope)) : [];
  // A name that several documents had, such as `spec.md`, is that of a kind.
  const isKind = inScope.length > 1 && isFileName(tail) && !isCodeFile(tail) && !tail.includes("/");
  const path = places.find((place) => index.has(place)) ?? (isKind ? undefined : inScope[0]);
  if (path === undefined) return undefined;
  const commit = commitOf(path);
  // A library's sample applications had the files that its users have.
  const wasInSample = !places.includes(path) && isInSample(path) && !isTestPath(path);
  if (wasInSample && !(await predates(context, mention.subject, commit))) return undefined;
  const wasCode = [...index.files].some((file) => isWithin(file, path) && isCodeFile(file));
  return { path, commit, wasCode };
}

/** "Write the plan to `docs/plan.md`" stays true when the last plan is deleted, but not when it is renamed. */
export async function mayBeMadeAgain({ context, mention }: Search, { path, wasCode }: Removal): Promise<boolean> {
  // Skills and commands keep their notes in folders that are cleared from time to time.
  const isForNotes = context.file.onDemand === true && !isFileName(path) && mention.form !== "link";
  const mayBeMade =
    isForNotes || mention.doubt === "to_be_created" || mention.doubt === "planned" || mention.doubt === "example";
  const isBuildInput = mention.form === "argument" && isManifest(path);
  return mayBeMade && !wasCode && !isBuildInput && (await newNameOf(context.project, path)) === undefined;
}

/** The commit that removed the file also rewrote what the instructions say about it, so its author knew. */
export async function wasKeptOnPurpose({ context, mention }: Search, { commit }: Removal): Promise<boolean> {
  if (commit === undefined || (mention.form !== "span" && mention.form !== "word")) return false;
  const { project, file } = context;
  const [before, after] = await Promise.all([
    project.history.textBefore(commit, file.path),
    project.history.textAt(commit, file.path),
  ]);
  const mentionsIn = (text: string) => text.split("\n").filter((line) => line.includes(mention.subject));
  const [earlier, later] = [mentionsIn(before), mentionsIn(after)];
  return earlier.length > 0 && later.length > 0 && !later.some((line) => earlier.includes(line));
}

export async function refuteByHistory(search: Search, { path, commit }: Removal): Promise<Assessment> {
  const missing = `${search.path} does not exist: ${describeCommit(commit)}`;
  const renamed = await newNameOf(search.context.project, path);
  if (!renamed) return refuted("path_removed", `${missing} removed it.`, { commit });
  const replacement = respelled(search.mention, path, renamed);
  return refuted("path_renamed", `${missing} renamed it to ${renamed}.`, { commit, replacement, files: [renamed] });
}

/** Something of that name lies elsewhere. The line is stale only if it was written for a file that has since gone. */
export async function judgeMoved(search: Search): Promise<Assessment | undefined> {
  const { context, mention, tail, places } = search;
  if (mention.doubt || (mention.form !== "tree" && !tail.includes("/"))) return undefined;
  const removal = await removalOf(search);
  if (!removal || removal.path !== places[0]) return undefined;
  const wasTrue = await predates(context, lineOf(context.file, mention), removal.commit);
  return wasTrue ? refuteByHistory(search, removal) : undefined;
}
