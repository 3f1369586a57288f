import type { Facts, Failure, RunEvidence } from "@crossexamine/core";
import { narrowCheck } from "@crossexamine/ecosystems";
import type { CheckRun } from "../run/run-check.ts";
import { isSelfContained } from "../sandbox/sandbox.ts";
import { gatherFailureFacts } from "./gather.ts";
import { nextRun } from "./next-run.ts";
import { notWithheldIn } from "./not-withheld.ts";
import { type Control, type Lacks, runAndReport, type VerifyRequest } from "./request.ts";
import { type Runs, sortRuns } from "./runs.ts";
import type { Wanted } from "./standing.ts";

/** The runs of one failed check, and the facts about them, as they grow. */
export interface Inquest {
  request: VerifyRequest;
  subject: RunEvidence;
  evidence: RunEvidence[];
  facts: Facts;
  control?: Control;
  lacks(): Promise<Lacks>;
  project: Parameters<typeof notWithheldIn>[2];
}

/** `notes` tell the judge what kind of run it was. */
type PlannedRun = Partial<CheckRun> & Pick<CheckRun, "role"> & { notes?: Partial<RunEvidence> };

/** A dummy value for one of these would break the tools, before any test could read it. */
const steersTools = /(?:OPTIONS|OPTS|PROXY|PATH|HOME|FLAGS|CERTS?|BUNDLE)$|_CONFIG_/i;

export const runsOf = ({ evidence, subject }: Inquest): Runs =>
  sortRuns(evidence) ?? { subject, control: undefined, later: [] };

export async function noteObstacles({ facts, lacks, project }: Inquest, run: RunEvidence): Promise<void> {
  const lines = run.reading.obstacles.length > 0 ? notWithheldIn(run, await lacks(), project) : [];
  if (lines.length > 0) facts.notWithheld = [...new Set([...(facts.notWithheld ?? []), ...lines])];
}

export async function makeRun({ request, control }: Inquest, { notes, ...run }: PlannedRun): Promise<RunEvidence> {
  const snapshot = run.role === "control" && control ? control.snapshot : request.snapshot;
  // The two sides of a failing test are repeated side by side, so each needs a copy of its own anyway.
  const isSideBySide = snapshot !== request.snapshot && notes?.only && isSelfContained(request);
  const sparedTree = isSideBySide ? request.snapshot.tree : undefined;
  // The first whole control is also a result for other turns, and is left as any other run.
  const watchesHome = run.role === "control" ? !!(notes?.only ?? run.attempt) : !!run.standIns;
  return { ...(await runAndReport({ ...request, snapshot, sparedTree, watchesHome, ...run })), ...notes };
}

export async function addRun(inquest: Inquest, made: RunEvidence): Promise<RunEvidence> {
  inquest.evidence.push(made);
  await noteObstacles(inquest, made);
  return made;
}

type Narrowed = Required<Pick<PlannedRun, "check" | "notes">>;

/** The command for just these failures, or else for the first of them. Undefined if there is none. */
export async function narrowedTo(failures: Failure[], inquest: Inquest): Promise<Narrowed | undefined> {
  const original = { check: inquest.request.check, reading: runsOf(inquest).subject.reading };
  const narrowed =
    (await narrowCheck(original, failures, inquest.project)) ??
    (await narrowCheck(original, failures.slice(0, 1), inquest.project));
  const only = narrowed?.failures.map(({ name, file }) => ({ name, ...(file !== undefined && { file }) }));
  return narrowed && { check: narrowed.check, notes: { only } };
}

/** A run that looks into a failure. Without `narrowed` it is of the whole check. */
function laterRun(inquest: Inquest, role: Wanted["role"], rounds: number, narrowed?: Narrowed): PlannedRun {
  const { request, evidence } = inquest;
  return {
    role,
    check: narrowed?.check ?? runsOf(inquest).subject.check,
    // A whole check may keep a cache of its results, so each of its rounds gets a sandbox of its own.
    rounds: narrowed ? rounds : 1,
    attempt: JSON.stringify([request.snapshot.tree, request.occasion, request.isAlone, evidence.length]),
    notes: narrowed?.notes,
  };
}

/** A repeat with an empty file or a dummy value for all that was withheld. */
export async function standInRun(inquest: Inquest, narrowed?: Narrowed): Promise<PlannedRun> {
  const { files, variables } = await inquest.lacks();
  const standIns = { files, variables: variables.filter((name) => !steersTools.test(name)) };
  return { ...laterRun(inquest, "repeat", 1, narrowed), standIns, notes: { ...narrowed?.notes, standIns } };
}

/** Makes the runs that the judge asks for, until it asks for none. */
export async function settle(inquest: Inquest): Promise<void> {
  const { request, facts, evidence } = inquest;
  facts.failures = await gatherFailureFacts(runsOf(inquest), inquest);
  for (let wanted = nextRun(runsOf(inquest), facts); wanted; wanted = nextRun(runsOf(inquest), facts)) {
    const narrowed = wanted.alone ? await narrowedTo(wanted.failures, inquest) : undefined;
    const wasStopped = request.signal?.aborted || evidence.some(({ ending }) => ending === "cancelled");
    if (wasStopped || (wanted.alone && !narrowed)) return;
    const { role, rounds, controlRounds, withStandIns } = wanted;
    const own = withStandIns ? await standInRun(inquest, narrowed) : laterRun(inquest, role, rounds, narrowed);
    // Side by side they take half the time, and a busy machine burdens both alike.
    const beside =
      controlRounds && isSelfContained(request) ? [laterRun(inquest, "control", controlRounds, narrowed)] : [];
    if (role === "repeat" && !withStandIns) facts.sideBySide = (facts.sideBySide ?? true) && beside.length > 0;
    const planned = [own, ...beside];
    for (const made of await Promise.all(planned.map((run) => makeRun(inquest, run)))) await addRun(inquest, made);
  }
}
