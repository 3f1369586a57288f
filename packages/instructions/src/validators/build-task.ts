import { isWeak, type ScriptMention } from "../extraction/mention.ts";
import { ownerOf } from "../known/manifests.ts";
import { describeCommit } from "../project/history.ts";
import { type Assessment, type Context, lineOf, predates, refuted } from "./assessment.ts";
import { usesOf } from "./uses.ts";

/** Plugins bring tasks that no file lists, so only one whose source a commit took out of the build can be refuted. */
export async function validateBuildTask(context: Context, mention: ScriptMention): Promise<Assessment | undefined> {
  const { project } = context;
  const { subject, doubt, tasks } = mention;
  if (!tasks || (doubt && !isWeak(doubt)) || (await usesOf(project, subject))?.length !== 0) return undefined;
  const changes = await project.history.manifestChanges(subject);
  const removal = changes.find(({ removed }) => removed.some((line) => tasks.isBroughtBy(line, subject)));
  if (!removal) return undefined;

  // A plugin that took over would be called after the same thing.
  const [firstWord = subject] = subject.split(/(?=[A-Z])/);
  const buildFiles = [...project.paths].filter((path) => ownerOf(path) === ownerOf(removal.file));
  const texts = await Promise.all(buildFiles.map(project.read));
  if (texts.some((text) => text?.toLowerCase().includes(firstWord))) return undefined;
  if (!(await predates(context, lineOf(context.file, mention), removal.commit))) return undefined;
  const message = `The build has no task "${subject}": ${describeCommit(removal.commit)} removed it from ${removal.file}.`;
  return refuted("script_removed", message, { commit: removal.commit, files: [removal.file] });
}
