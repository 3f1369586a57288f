import type { CommandCheck, OnProgress, RunEvidence } from "@crossexamine/core";
import { ruling } from "@crossexamine/core";
import { type CheckRun, failuresOf, judgeRun, runCheck } from "@crossexamine/verifier";
import { canRefute } from "@crossexamine/verifier/internal";
import { type Assessment, unchecked } from "../validators/assessment.ts";

export interface Trial extends Omit<CheckRun, "role"> {
  check: CommandCheck;
  /** Why a failure of this command may not be the instruction's. */
  excuse: string | undefined;
  onProgress?: OnProgress;
}

/** Undefined for a failure that nothing explains. */
function judgeOne(run: RunEvidence, excuse: string | undefined): Assessment | undefined {
  const settled = judgeRun(run);
  if (settled?.verdict === "proven") {
    return run.role === "repeat"
      ? ruling("warning", "flaky", "The command failed once and then passed.")
      : ruling("proven", "command_passed", "The command ran and succeeded.");
  }
  if (settled) return settled;
  const failedBut = (reason: string) => ruling("warning", "failed_in_sandbox", `The command failed, but ${reason}.`);
  const { obstacles } = run.reading;
  const lack = obstacles.find(({ kind }) => kind !== "usage");
  if (lack) return unchecked("missing_resource", `The command failed for want of something: ${lack.line}`);
  if (obstacles.length > 0) return failedBut("the tools in the sandbox may differ from yours");
  if (!failuresOf(run).some(canRefute)) return failedBut("only by timing out or crashing");
  return excuse === undefined ? undefined : failedBut(excuse);
}

/** Runs a command, and runs it again if it fails. */
export async function tryCommand({ excuse, onProgress, ...request }: Trial): Promise<Assessment> {
  const runs: RunEvidence[] = [];
  for (const role of ["subject", "repeat"] as const) {
    onProgress?.({ type: "run_started", check: request.check, role, isolation: request.sandbox.isolation });
    const run = await runCheck({ ...request, role });
    onProgress?.({ type: "run_finished", evidence: run });
    runs.push(run);
    const outcome = judgeOne(run, excuse);
    if (outcome) return { ...outcome, runs };
  }
  const failed = ruling("refuted", "command_failed", `The command failed twice, with exit code ${runs[0]?.exitCode}.`);
  return {
    ...failed,
    runs,
    failures: runs
      .slice(0, 1)
      .flatMap(failuresOf)
      .filter(({ name, message }) => name || message),
  };
}
