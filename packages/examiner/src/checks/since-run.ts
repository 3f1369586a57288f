import type { LiveInquiry } from "../inquiry.ts";
import { actionsAfter, changesAnything, pathsTouched } from "../record/actions.ts";
import type { RecordedRun } from "../record/check-runs.ts";
import { predatesLastEdit } from "../record/currency.ts";
import { changedAfter } from "../workspace/changed-after.ts";
import type { CheckQuestion } from "./question.ts";

/** A file's time can lag the clock by a few milliseconds, so an edit just after a run may seem to precede its end. */
const clockSlackMs = 20;

/** Whether the files' own times show a change after the run. Undefined where the record has no times. */
export async function changedSince(
  run: RecordedRun,
  { actions, sessionActions, tree }: LiveInquiry,
  matters?: (path: string) => boolean,
): Promise<boolean | undefined> {
  // A run has ended by the time that the next action begins.
  const all = actions.some(({ event }) => event === run.event) ? actions : await sessionActions();
  const [next] = actionsAfter(all, ({ event }) => event === run.event);
  const { at, endedAt = next?.event.at ?? at } = run.event;
  if (endedAt === undefined) return undefined;
  const end = Math.max(Date.parse(at ?? endedAt), Date.parse(endedAt) - clockSlackMs);
  return (await changedAfter(tree.repository, end, matters)) !== undefined;
}

const isCode = (path: string) => !/\.(md|rst|adoc)$/i.test(path);

/** The agent's last run passed, and whatever it did afterwards touched no more than prose. */
export async function passedOnSameCode(question: CheckQuestion, inquiry: LiveInquiry): Promise<boolean> {
  const { runs, scope, isGreenInDoubt } = question;
  const run = runs.findLast((each) => !each.elsewhere && scope.coveredBy(each));
  if (run?.outcome !== "passed" || isGreenInDoubt || predatesLastEdit(run, inquiry.actions)) return false;
  const later = actionsAfter(inquiry.actions, ({ shell }) => shell?.step === run.step);
  const inProject = later.flatMap(pathsTouched).flatMap((path) => inquiry.tree.relative(path) ?? []);
  const changedInSameLine = later.some((action) => action.event === run.event && changesAnything(action));
  if (changedInSameLine || inProject.some(isCode)) return false;
  return (await changedSince(run, inquiry, isCode)) === false;
}
