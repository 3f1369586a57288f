import type { Case } from "@crossexamine/core";
import { type Repository, SnapshotError, takeSnapshot } from "@crossexamine/verifier";
import { agentNamed } from "../agents/index.ts";
import { driftNotices } from "../drift/drift.ts";
import { store } from "../store.ts";
import type { Supervision } from "../supervision.ts";
import { blockedNotices, examineUnattended } from "../unattended.ts";
import type { Examination } from "./decide.ts";
import { withDoubts } from "./doubts.ts";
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
const reachesUser = ({ origin }: Case) => agentNamed(origin.agent)?.showsNotices ?? true;

/** Examines the turn's changes and claims, softens the refutations that are in doubt, and stores the Cases. */
export async function examineStop(stop: Stop, supervision: Supervision): Promise<Examination> {
  const { event, subject, repository, baseline, settings, deadline } = stop;
  const snapshot = () => takeSnapshot(repository);
  const drift = driftNotices({ repository, session: event.session, snapshot }, supervision);
  // Only a transcript shows whose the changes are, and only the turn's start shows that they were undone.
  const broken = subject.turn && baseline ? stop.guard.brokenChecks() : [];
  const work = subject.turn && { first: broken.map(({ name }) => name) };
  const examined = await examineUnattended(subject, { repository, baseline, settings, deadline, work });

  const needsTree = broken.length > 0 || examined.cases.some(({ verdict }) => verdict === "refuted");
  const tree = needsTree ? await currentTree(repository) : undefined;
  const [hasTranscript, sawStart] = [subject.turn !== undefined, baseline !== undefined];
  const judged = examined.cases.map((each) =>
    withDoubts(each, { hasTranscript, sawStart, running: event.running, tree }),
  );
  const cases = store(withFollowUps(judged, broken, subject.origin, tree), repository, supervision);
  const blocked = blockedNotices(cases.filter(reachesUser), repository);
  return { cases, notices: [...examined.notices, ...blocked, ...(await drift)], tree };
}
