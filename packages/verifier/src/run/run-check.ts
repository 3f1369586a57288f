import { type CommandCheck, hasRemedy, maskSecrets, messageOf, type RunEvidence, withRemedy } from "@crossexamine/core";
import { shortestCall } from "@crossexamine/ecosystems";
import { digestOf } from "./files.ts";
import { excerpt } from "./long-log.ts";
import { digestOfTimes } from "./modes-and-times.ts";
import { fingerprintOf, gatherProvisions, type Run } from "./provisions.ts";
import { runBuilt } from "./run-built.ts";
import { loadResult, storeResult } from "./stored-results.ts";

export interface CheckRun extends Omit<Run, "argv" | "cwd"> {
  check: CommandCheck;
  role: RunEvidence["role"];
  deadlineMs: number;
  /** Whether an earlier result may stand in. It may unless this is false or the role is `repeat`. */
  reuse?: boolean;
  /** Runs that are given the same map also share the results that are not stored, such as those that used a service. */
  shared?: Map<string, RunEvidence>;
  /** Lists in the evidence what the command changed in its copy. */
  recordChanges?: boolean;
  /** Runs the command this often in one sandbox. A `control` stops once it fails, and any other run once it passes. */
  rounds?: number;
  /** Tells one repeat from another. Only the result of the same attempt may stand in, and then even for a `repeat`. */
  attempt?: string;
}

/** How a shell reports an illegal instruction, an abort, a bus error, a division by zero and a bad address. */
export const ownCrashes = [132, 134, 135, 136, 139];

async function runOrReuse(request: CheckRun): Promise<RunEvidence> {
  const { check, role, snapshot, sandbox, standIns, recordChanges, allowNetwork = false } = request;
  const { repository, tree } = snapshot;
  const { rounds = 1, attempt } = request;
  const loop = rounds > 1 ? { rounds, until: role === "control" ? ("fail" as const) : ("pass" as const) } : undefined;
  const run = { ...request, argv: check.argv, cwd: check.cwd, env: check.env, withGit: true, loop };
  const provisions = await gatherProvisions(run);

  const setting = [sandbox.isolation, sandbox.identity, allowNetwork, fingerprintOf(provisions, repository.root)];
  const key = digestOf([tree, shortestCall(check.argv), check.cwd, check.env ?? {}, setting, loop, attempt]);
  const times = provisions.live && digestOfTimes(provisions.live);
  const mayReuse = request.reuse !== false && (role !== "repeat" || attempt !== undefined);
  // A control stands for an earlier working tree, so a result from back then has the better file times.
  const stored =
    mayReuse && (request.shared?.get(key) ?? loadResult(repository, key, role === "control" ? undefined : times));
  if (stored && (stored.changes || !recordChanges)) return { ...stored, check, role, reused: true };

  const { result, text, reading, changes, builds, laterRounds } = await runBuilt(run, provisions);
  const { durationMs, network, signalCode = 0 } = result;
  // A program that brought itself down has failed, which is not so of one that was killed.
  const { ending, exitCode } = ownCrashes.includes(signalCode)
    ? { ending: "exited" as const, exitCode: signalCode }
    : result;
  const evidence: RunEvidence = {
    type: "run",
    check,
    role,
    tree,
    isolation: sandbox.isolation,
    ending,
    exitCode,
    reading,
    output: excerpt(text, exitCode === 0 && reading.failures.length === 0 ? undefined : reading.failures),
    durationMs,
    ...(network && { network }),
    ...(changes && { changes }),
    ...(builds.length > 0 && { builds }),
    ...(standIns && { standIns }),
    ...(laterRounds && { laterRounds }),
  };
  // What a failed run lacked may be there next time, and a service may hold other data.
  const settled = ending === "exited" && (exitCode === 0 || reading.obstacles.length === 0);
  const usedService = provisions.grants.ports.length > 0 && result.portsCalled?.length !== 0;
  if (settled && !usedService) await storeResult(repository, key, evidence, times);
  else if (ending === "exited") request.shared?.set(key, evidence);
  return evidence;
}

/** Runs one of the project's checks on a snapshot. If the run cannot be set up, its ending is `not_started`. */
export async function runCheck(request: CheckRun): Promise<RunEvidence> {
  try {
    return await runOrReuse(request);
  } catch (error) {
    const { check, role, snapshot, sandbox, signal } = request;
    return {
      type: "run",
      check,
      role,
      tree: snapshot.tree,
      isolation: sandbox.isolation,
      ending: signal?.aborted ? "cancelled" : "not_started",
      exitCode: null,
      reading: { summaries: [], failures: [], obstacles: [] },
      output: maskSecrets(hasRemedy(error) ? withRemedy(error) : messageOf(error)),
      durationMs: 0,
    };
  }
}
