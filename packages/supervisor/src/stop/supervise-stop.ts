import { pruneSnapshots, type Repository } from "@crossexamine/verifier";
import { releaseSnapshot } from "@crossexamine/verifier/internal";
import { pruneBounceGuards, reapTempDirs } from "@crossexamine/watchdog";
import { noteTime, pruneNotes } from "../background/notes.ts";
import { noteExaminer } from "../background/wake.ts";
import type { Decision, StopEvent } from "../event.ts";
import { withLateResults } from "../inbox/at-stop.ts";
import { registerUserEcosystems } from "../plugins/ecosystems.ts";
import { consultSecondSeat } from "../second-seat/consult.ts";
import { type HookOptions, type Supervision, withSupervision } from "../supervision.ts";
import { withRequestToRun } from "./ask-to-run.ts";
import { casesToBounce, decideStop, type Examination } from "./decide.ts";
import { currentTree, examineStop } from "./examine-stop.ts";
import { readStop, type Stop } from "./read-stop.ts";

function tidyAfterAnswer(repository: Repository, { afterAnswer }: Supervision): void {
  afterAnswer(() => pruneSnapshots(repository));
  afterAnswer(() => pruneBounceGuards(repository.stateDir));
  afterAnswer(() => reapTempDirs());
  afterAnswer(pruneNotes);
}

/** The guard counts a bounce on disk before it allows it, so an agent is never sent back uncounted. */
function countAndDecide(examination: Examination, { settings, guard }: Stop): Decision {
  const refuted = casesToBounce(examination, settings.hook.mode);
  return decideStop(examination, refuted.length > 0 ? guard.requestBounce(refuted, examination.tree) : undefined);
}

async function withSecondSeat(byRules: Decision, stop: Stop, supervision: Supervision): Promise<Decision> {
  const result = await consultSecondSeat(stop, supervision).catch(supervision.onFault);
  if (!result) return byRules;
  const { bounce, notice } = countAndDecide(result, stop);
  return {
    bounce,
    notice: [byRules.notice, notice].filter(Boolean).join("\n"),
    deliveryMarks: await result.deliveryMarks({ agentIsTold: bounce !== undefined }),
  };
}

/**
 * Examines a finished turn, and decides whether the agent is sent back. It rejects on any fault that leaves the turn
 * unexamined or unrecorded, and the caller must then let the agent stop.
 */
export function superviseStop(event: StopEvent, options: HookOptions = {}): Promise<Decision> {
  return withSupervision(event, options, async (supervision) => {
    await registerUserEcosystems();
    const stop = await readStop(event, supervision);
    // Several hooks may hear of the same stop, and only one of them takes it.
    if (!stop || !(await stop.guard.takeStop(() => currentTree(stop.repository)))) return {};
    // Without these notes, work in the background is merely wasted or told later.
    const note = (write: () => void) => Promise.resolve().then(write).catch(supervision.onFault);
    const stoppedAt = Date.now();
    await note(() => noteTime(event.session, "stopped", stoppedAt));
    if (event.canBeWoken) await note(() => noteExaminer(event.session));

    const examination = await examineStop(stop, supervision).finally(() => {
      supervision.afterAnswer(() => noteTime(event.session, "decided", stoppedAt));
      tidyAfterAnswer(stop.repository, supervision);
    });
    const byRules = withRequestToRun(countAndDecide(examination, stop), examination, stop);
    const ofThisStop = byRules.bounce ? byRules : await withSecondSeat(byRules, stop, supervision);
    const decision = (await withLateResults(ofThisStop, stop, supervision).catch(supervision.onFault)) ?? ofThisStop;
    if (!decision.bounce) supervision.afterAnswer(() => releaseSnapshot(stop.repository, event.session));
    return decision;
  });
}
