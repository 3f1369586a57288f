import type { Case } from "@crossexamine/core";
import { takeLostGate } from "@crossexamine/installer";
import { type Repository, SnapshotError, takeSnapshot } from "@crossexamine/verifier";
import { agentNamed } from "../agents/index.ts";
import { noteCost } from "../background/allowance.ts";
import { driftNotices } from "../drift/drift.ts";
import { store } from "../store.ts";
import type { Supervision } from "../supervision.ts";
import { hindranceNotices } from "../unattended.ts";
import type { Examination } from "./decide.ts";
import { withDoubts } from "./doubts.ts";
import { examineInTime } from "./examine-in-time.ts";
import { finishLate, longestLateMs } from "./finish-late.ts";
import { withFollowUps } from "./follow-up.ts";
import type { Stop } from "./read-stop.ts";

/** The id of the working tree as it is now, or undefined if no snapshot can be taken. */
export async function currentTree(repository: Repository): Promise<string | undefined> {
  try {
    return (await takeSnapshot(repository)).tree;
  } catch (error) {
    if (error instanceof SnapshotError) return undefined;
    throw error;
  }
}

/** A notice that is given only once must not be spent on an agent that does not show it. */
const reachesUser = ({ origin }: Pick<Case, "origin">) => agentNamed(origin.agent)?.showsNotices ?? true;

const lostGate = "The commit gate no longer runs, as after a hook manager's install. Restore it with `cx init --git`.";

/** Examines the turn's changes and claims, softens the refutations that are in doubt, and stores the Cases. */
export async function examineStop(stop: Stop, supervision: Supervision): Promise<Examination> {
  const { event, subject, repository, baseline } = stop;
  const snapshot = () => takeSnapshot(repository);
  const drift = driftNotices({ repository, session: event.session, snapshot }, supervision);
  // Only a transcript shows whose the changes are, and only the turn's start shows that they were undone.
  const broken = subject.turn && baseline ? stop.guard.brokenChecks() : [];
  const work = subject.turn && { first: broken.map(({ name }) => name) };
  const { cases: found, unfinished } = await examineInTime(stop, work, supervision);

  const needsTree = broken.length > 0 || found.some(({ verdict }) => verdict === "refuted");
  const tree = needsTree ? await currentTree(repository) : undefined;
  const known = { hasTranscript: subject.turn !== undefined, sawStart: baseline !== undefined, running: event.running };
  // Time may have run out before any check was named, which does not show that a break was undone.
  const namesNoCheck = (cases: Case[]) => unfinished !== undefined && !cases.some(({ work }) => work);
  function judged(cases: Case[], tree: string | undefined): Case[] {
    const doubted = cases.map((each) => withDoubts(each, { ...known, tree }));
    return namesNoCheck(cases) ? doubted : withFollowUps(doubted, broken, subject.origin, tree);
  }
  const told = judged(found, tree);
  if (unfinished) {
    const finish = () => finishLate(stop, unfinished, told, (late) => judged(late, unfinished.snapshot.tree));
    supervision.afterAnswer(finish, longestLateMs(stop));
  } else {
    supervision.afterAnswer(() => noteCost(repository, told));
  }
  const cases = store(told, repository, supervision);
  const unnamed = work && namesNoCheck(cases) ? ["The checks are still running."] : [];
  const hindrances = hindranceNotices(cases.filter(reachesUser), repository);
  const isGateLost = reachesUser(subject) && (await takeLostGate(repository, process.env).catch(supervision.onFault));
  if (isGateLost) hindrances.push(lostGate);
  return { cases, notices: [...unnamed, ...hindrances, ...(await drift)], tree };
}
