import type { Facts, RunEvidence } from "@crossexamine/core";
import { once } from "@crossexamine/core/internal";
import { keepGoing, narrowCheck } from "@crossexamine/ecosystems";
import type { CheckRun } from "../run/run-check.ts";
import { findWithheld } from "../run/withheld.ts";
import { openProject } from "../snapshot/project.ts";
import { wasUnbuilt } from "./failures.ts";
import { gatherFailureFacts } from "./gather.ts";
import { type JudgedCheck, judgeCheck } from "./judge-check.ts";
import { judgeRun } from "./judge-run.ts";
import { nextRun } from "./next-run.ts";
import { notWithheldIn } from "./not-withheld.ts";
import { type Control, type Lacks, runAndReport, type VerifyRequest } from "./request.ts";
import { isRed, type Runs, sortRuns } from "./runs.ts";

/** The parts of a Case that running a check decides. */
export interface VerifiedCheck extends JudgedCheck {
  evidence: RunEvidence[];
  /** Absent if the first run settled the matter. */
  facts?: Facts;
  /** The check stopped for want of build output, so a command that builds first may get further. */
  needsBuild?: boolean;
}

/** The runs of one failed check, and the facts about them, as they grow. */
interface Inquest {
  request: VerifyRequest;
  subject: RunEvidence;
  evidence: RunEvidence[];
  facts: Facts;
  control?: Control;
  lacks(): Promise<Lacks>;
  project: Parameters<typeof notWithheldIn>[2];
}

/** A dummy value for one of these would break the tools, before any test could read it. */
const steersTools = /(?:OPTIONS|OPTS|PROXY|PATH|HOME|FLAGS|CERTS?|BUNDLE)$|_CONFIG_/i;

const runsOf = ({ evidence, subject }: Inquest): Runs =>
  sortRuns(evidence) ?? { subject, control: undefined, later: [] };

async function noteObstacles({ facts, lacks, project }: Inquest, run: RunEvidence): Promise<void> {
  const lines = run.reading.obstacles.length > 0 ? notWithheldIn(run, await lacks(), project) : [];
  if (lines.length > 0) facts.notWithheld = [...new Set([...(facts.notWithheld ?? []), ...lines])];
}

async function addRun(
  inquest: Inquest,
  run: Partial<CheckRun> & Pick<CheckRun, "role">,
  notes: Partial<RunEvidence> = {},
) {
  const { request, control, evidence } = inquest;
  const snapshot = run.role === "control" && control ? control.snapshot : request.snapshot;
  const made = { ...(await runAndReport({ ...request, snapshot, ...run })), ...notes };
  evidence.push(made);
  await noteObstacles(inquest, made);
  return made;
}

/** Makes the runs that the judge asks for, until it asks for none. */
async function settle(inquest: Inquest): Promise<void> {
  const { request, facts, project, evidence } = inquest;
  facts.failures = await gatherFailureFacts(runsOf(inquest), inquest);
  for (let wanted = nextRun(runsOf(inquest), facts); wanted; wanted = nextRun(runsOf(inquest), facts)) {
    const { subject } = runsOf(inquest);
    const original = { check: request.check, reading: subject.reading };
    const { role, alone, withStandIns } = wanted;
    const narrowed = alone
      ? ((await narrowCheck(original, wanted.failures, project)) ??
        (await narrowCheck(original, wanted.failures.slice(0, 1), project)))
      : undefined;
    if (request.signal?.aborted || (alone && !narrowed)) return;
    const { files, variables } = withStandIns ? await inquest.lacks() : { files: [], variables: [] };
    const run = {
      role,
      check: narrowed?.check ?? subject.check,
      // A whole check may keep a cache of its results, so each of its rounds gets a sandbox of its own.
      rounds: narrowed ? wanted.rounds : 1,
      attempt: `${request.snapshot.tree} ${evidence.length}`,
      ...(request.repeatAfresh && role === "repeat" && { reuse: false }),
      ...(withStandIns && { standIns: { files, variables: variables.filter((name) => !steersTools.test(name)) } }),
    };
    const only = narrowed?.failures.map(({ name, file }) => ({ name, ...(file !== undefined && { file }) }));
    await addRun(inquest, run, { ...(only && { only }), ...(run.standIns && { standIns: run.standIns }) });
  }
}

/** Runs the control. Where both sides are red and may have stopped early, it runs both again to their ends. */
async function compareWithControl(inquest: Inquest): Promise<void> {
  const { subject, project, facts } = inquest;
  const control = await addRun(inquest, { role: "control" });
  const check = isRed(control) && (await keepGoing(subject.check, [subject, control], project));
  if (check) {
    const fuller = await addRun(inquest, { role: "subject", check }, { keptGoing: true });
    if (isRed(fuller)) await addRun(inquest, { role: "control", check }, { keptGoing: true });
  }
  const { files, variables } = await inquest.lacks();
  if (files.length + variables.length > 0) facts.withheld = true;
  await settle(inquest);
}

/**
 * Rules on whether a check passes on a snapshot, or whether the changes left it unbroken. Each failure is judged by
 * itself, and no run is made that the ruling does not need.
 */
export async function verifyCheck(request: VerifyRequest): Promise<VerifiedCheck> {
  const { question = "passes", control, doubtSkips, snapshot } = request;
  const subject = await runAndReport({ ...request, role: "subject" });
  const evidence = [subject];
  const facts: Facts = { question, failures: [] };
  // The signal stops runs. What was run until then must still get its ruling.
  const withheld = () => findWithheld({ ...request, signal: undefined });
  const lacks = once(async () => ({ ...(await withheld()), isBlindToNetwork: !subject.network }));
  if (!isRed(subject)) {
    const skipped = judgeRun(subject)?.verdict === "proven" && (await doubtSkips?.(subject, lacks));
    if (skipped) facts.skipped = skipped;
    return { ...judgeCheck(evidence, facts), evidence, ...(skipped && { facts }) };
  }
  if (wasUnbuilt((sortRuns(evidence)?.subject ?? subject).reading))
    return { ...judgeCheck(evidence), evidence, needsBuild: true };

  const project = { ...(await openProject(snapshot)), root: snapshot.repository.root };
  const inquest: Inquest = { request, subject, evidence, facts, lacks, project };
  await noteObstacles(inquest, subject);
  await settle(inquest);
  if (facts.failures.length > 0 && judgeCheck(evidence, facts).verdict !== "refuted") {
    inquest.control = typeof control === "function" ? await control() : control;
    if (inquest.control) await compareWithControl(inquest);
  }
  return { ...judgeCheck(evidence, facts), evidence, facts };
}
