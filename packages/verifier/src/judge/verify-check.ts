import type { Facts, RunEvidence } from "@crossexamine/core";
import { once } from "@crossexamine/core/internal";
import { findWithheld } from "../run/withheld.ts";
import { openProject } from "../snapshot/project.ts";
import { wasUnbuilt } from "./failures.ts";
import { type Inquest, noteObstacles, settle } from "./inquest.ts";
import { type JudgedCheck, judgeCheck } from "./judge-check.ts";
import { judgeRun } from "./judge-run.ts";
import { controlOf, type VerifyRequest } from "./request.ts";
import { compareWithControl } from "./run-control.ts";
import { runSubject } from "./run-subject.ts";
import { isRed, sortRuns } from "./runs.ts";

/** The parts of a Case that running a check decides. */
export interface VerifiedCheck extends JudgedCheck {
  evidence: RunEvidence[];
  /** Absent if the first run settled the matter. */
  facts?: Facts;
  /** The check stopped for want of build output, so a command that builds first may get further. */
  needsBuild?: boolean;
}

/**
 * Rules on whether a check passes on a snapshot, or whether the changes left it unbroken. Each failure is judged by
 * itself, and no run is made that the ruling does not need.
 */
export async function verifyCheck(request: VerifyRequest): Promise<VerifiedCheck> {
  const { question = "passes", doubtSkips, snapshot, isUnsilenced } = request;
  const [subject, beside] = await runSubject(request);
  const evidence = beside ? [subject, beside] : [subject];
  const facts: Facts = { question, failures: [], ...(isUnsilenced && { isUnsilenced }) };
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
    inquest.control = await controlOf(request);
    if (inquest.control) await compareWithControl(inquest);
  }
  return { ...judgeCheck(evidence, facts), evidence, facts };
}
