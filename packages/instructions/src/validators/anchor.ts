import type { PathMention } from "../extraction/mention.ts";
import { anchorOf, hasAnchor, headingsIn } from "../markdown/headings.ts";
import { describeCommit } from "../project/history.ts";
import { type Change, firstLoss } from "../project/losses.ts";
import { splitLines } from "../text.ts";
import { type Assessment, type Context, refuted } from "./assessment.ts";

/** A site generator puts more into such a page than its file holds. */
const includes = /^(?:--8<--|:::|\{[{%].*\b(?:include|import))|<!-- ?@include/m;
const revisionsSearched = 24;

/** The first line of text below a heading. */
function openingOf(text: string, heading: string): string | undefined {
  const lines = splitLines(text).filter((line) => /[\p{L}\p{N}]/u.test(line));
  return lines[lines.findIndex((line) => anchorOf(line.replace(/^#+/, "")) === anchorOf(heading)) + 1];
}

/** The one heading that a change put above the lost one's text. */
function successorIn({ before, after }: Change, anchor: string): string | undefined {
  const old = headingsIn(before);
  const opening = openingOf(before, old.find((heading) => hasAnchor(`# ${heading}`, anchor)) ?? "");
  const added = headingsIn(after).filter((heading) => !old.includes(heading) && openingOf(after, heading) === opening);
  return added.length === 1 ? added[0] : undefined;
}

/** Undefined unless the mention leads to a heading that the document at `target` lacks. */
export async function judgeAnchor(
  { project, file }: Context,
  mention: PathMention,
  target: string,
): Promise<Assessment | undefined> {
  const { anchor, subject, doubt } = mention;
  if (anchor === undefined || doubt || !/\.(?:md|mdc|markdown)$/i.test(target)) return undefined;
  const text = target === file.path ? file.document.lines.join("\n") : await project.read(target);
  if (text === undefined || includes.test(text) || hasAnchor(text, anchor)) return undefined;

  const revisions = (await project.history.revisionsOf(target)).slice(0, revisionsSearched);
  const loss = await firstLoss(project, revisions, (each) => hasAnchor(each, anchor));
  const successor = loss && successorIn(loss, anchor);
  const renamed = successor !== undefined && headingsIn(text).includes(successor) ? successor : undefined;
  const fate = loss ? `: ${describeCommit(loss.commit)} ${renamed ? `renamed it to "${renamed}"` : "removed it"}` : "";
  return refuted("heading_missing", `${target} has no heading for #${anchor}${fate}.`, {
    files: [target],
    commit: loss?.commit,
    replacement: renamed && `${subject.slice(0, subject.indexOf("#"))}#${anchorOf(renamed)}`,
    absence: loss ? undefined : ["link"],
  });
}
