import { type Discovery, discover, type InstructionFile, type Selection } from "./discovery/discover.ts";
import { extract } from "./extraction/extract.ts";
import type { Mention } from "./extraction/mention.ts";
import type { Project } from "./project/project.ts";
import { type CheckedMention, nameIn } from "./validators/assessment.ts";
import { reconcile } from "./validators/contradictions.ts";
import { manifestsOf } from "./validators/manifests.ts";
import { validateFile } from "./validators/validate.ts";

export interface Survey extends Discovery {
  findings: CheckedMention[];
}

/** Adds to the mentions that the rules found in a file. */
export type MoreMentions = (file: InstructionFile, found: readonly Mention[]) => Promise<Mention[]>;

/** Reads the instruction files and holds them against the project. Nothing is run. */
export async function survey(project: Project, selection: Selection, more?: MoreMentions): Promise<Survey> {
  const { files, unreadable } = await discover(project, selection);
  const manifests = manifestsOf(project);
  const perFile = files.map(async (file) => {
    const found = extract(file.document);
    const nominated = more && !file.replacedBy ? await more(file, found) : [];
    return validateFile({ project, manifests, file }, [...found, ...nominated]);
  });
  return { files, unreadable, findings: reconcile((await Promise.all(perFile)).flat(), selection.target) };
}

export const isObjection = ({ outcome }: CheckedMention): boolean => ["refuted", "warning"].includes(outcome.verdict);

/** The same for a statement wherever in its file it stands. */
export const identityOf = (finding: CheckedMention): string =>
  [finding.file.path, finding.mention.kind, nameIn(finding)].join("\0");

/** What held in an earlier state and is absent now has gone stale, even if no commit shows it. */
export function inLightOfEarlier(
  before: readonly CheckedMention[],
  after: readonly CheckedMention[],
): CheckedMention[] {
  const held = new Set(before.filter(({ outcome }) => outcome.verdict === "proven").map(identityOf));
  return after.map((finding) => {
    const { ifOnceTrue } = finding.outcome;
    return ifOnceTrue && held.has(identityOf(finding)) ? { ...finding, outcome: ifOnceTrue } : finding;
  });
}

/** The objections among `after` that `before` did not have. One more of the same is new. */
export function newObjections(before: readonly CheckedMention[], after: readonly CheckedMention[]): CheckedMention[] {
  const known = before.filter(isObjection).map(identityOf);
  return after.filter(isObjection).filter((finding) => {
    const position = known.indexOf(identityOf(finding));
    if (position !== -1) known.splice(position, 1);
    return position === -1;
  });
}
