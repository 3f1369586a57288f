import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type Case, hasReason, ruling } from "@crossexamine/core";
import type { WorkOptions } from "@crossexamine/examiner";
import { type Snapshot, takeSnapshot } from "@crossexamine/verifier";
import { plainlyReads } from "../agents/only-read.ts";
import { findAgentProcess } from "../background/agent-process.ts";
import { occasionOf, timeOf } from "../background/notes.ts";
import type { Supervision } from "../supervision.ts";
import { examineUnattended, signalAt, type UnattendedOptions } from "../unattended.ts";
import type { Stop } from "./read-stop.ts";

/** An examination that was still under way when the agent had to be let go. */
export interface Unfinished {
  cases: Promise<Case[]>;
  /** Ends its runs, after which `cases` resolves. */
  abort(): void;
  /** Examines the same code again. What was run until then is not run twice. */
  again(signal: AbortSignal): Promise<Case[]>;
  snapshot: Snapshot;
  agentPid: number | undefined;
}

/** The hook for a tool call is started within this time of the call's end. */
const hookDelayMs = 1_000;
/** This share of the time that is left after the deadline may go to ruling on the runs that have ended. */
const rulingShare = 0.5;

/** The occasion of the early runs, unless the transcript shows a later command of which the hook did not hear. */
function occasionFor({ event, subject }: Stop): string {
  const editedAt = timeOf(event.session, "edited");
  const commands = subject.turn?.events.filter((each) => each.type === "command") ?? [];
  const isLater = ({ command, at, endedAt = at }: (typeof commands)[number]) =>
    Date.parse(endedAt ?? "") > editedAt + hookDelayMs && !plainlyReads(command);
  const isOfThisTurn = editedAt >= Date.parse(subject.turn?.startedAt ?? "");
  return isOfThisTurn && !commands.some(isLater) ? occasionOf(event.session, editedAt) : randomUUID();
}

const before = <T>(deadline: number, work: Promise<T>) =>
  Promise.race([work, once(signalAt(deadline), "abort").then(() => undefined)]);

const wasCutShort = (found: Case) =>
  hasReason(found, "cancelled") || found.evidence.some((each) => each.type === "run" && each.ending === "cancelled");

/** Nobody need ask the agent to run a check that is running. */
function asStillRunning({ notRun, ...found }: Case): Case {
  return { ...found, ...ruling("insufficient_evidence", "still_running", "The check goes on in the background.") };
}

/** Examines the stop until its deadline. Where the caller can go on afterwards, the runs are not stopped then. */
export async function examineInTime(
  stop: Stop,
  work: WorkOptions | undefined,
  { goesOn, answeringPid }: Supervision,
): Promise<{ cases: Case[]; unfinished?: Unfinished }> {
  const { subject, repository, baseline, settings, deadline } = stop;
  const run = { occasion: occasionFor(stop) };
  const examineWith = (signal: AbortSignal, more?: Partial<UnattendedOptions>) =>
    examineUnattended(subject, { repository, baseline, settings, work, run, signal, ...more });
  if (!goesOn) return { cases: await examineWith(signalAt(deadline.forChecks)) };

  const whole = new AbortController();
  const all = examineWith(whole.signal);
  const inTime = await before(deadline.forChecks, all);
  if (inTime) return { cases: inTime };

  const until = deadline.forChecks + (deadline.forAnswer - deadline.forChecks) * rulingShare;
  const ruleOnStored = (more?: Partial<UnattendedOptions>) =>
    before(until, examineWith(signalAt(until), { run: { ...run, storedOnly: true }, ...more }));
  const [ofAll, ofClaims, snapshot, agentPid] = await Promise.all([
    ruleOnStored(),
    // On a busy machine there may be time only for these, which cannot be judged later.
    ruleOnStored({ work: undefined }),
    takeSnapshot(repository),
    findAgentProcess(answeringPid),
  ]);
  const known = ofAll ?? ofClaims ?? [];
  if (known.some(({ verdict }) => verdict === "refuted")) {
    whole.abort();
    return { cases: known };
  }
  const again = (signal: AbortSignal) => examineWith(signal, { snapshot });
  return {
    cases: known.map((each) => (wasCutShort(each) ? asStillRunning(each) : each)),
    unfinished: { cases: all, abort: () => whole.abort(), again, snapshot, agentPid },
  };
}
