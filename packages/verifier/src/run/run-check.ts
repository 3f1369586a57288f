import { type CommandCheck, explanationOf, maskSecrets, type RunEvidence } from "@crossexamine/core";
import { anySignal } from "@crossexamine/core/internal";
import { shortestCall, untilDone } from "@crossexamine/ecosystems";
import { openProject } from "../snapshot/project.ts";
import { digestOf } from "./files.ts";
import { excerpt } from "./long-log.ts";
import { digestOfTimes } from "./modes-and-times.ts";
import { fingerprintOf, gatherProvisions, type Provisions, type Run } from "./provisions.ts";
import { runBuilt } from "./run-built.ts";
import { loadResult, storeResult, whenNotRunning } from "./stored-results.ts";

export interface CheckRun extends Omit<Run, "argv" | "cwd"> {
  check: CommandCheck;
  role: RunEvidence["role"];
  deadlineMs: number;
  /** Whether an earlier result may stand in. It may unless this is false or the role is `repeat`. */
  reuse?: boolean;
  /** Starts nothing. Without a stored result, the ending is `cancelled`. */
  storedOnly?: boolean;
  /** Ends the run as its deadline would. */
  timeUp?: AbortSignal;
  /** Lists in the evidence what the command changed in its copy. */
  recordChanges?: boolean;
  /** Runs the command this often in one sandbox. A `control` stops once it fails, and any other run once it passes. */
  rounds?: number;
  /** Tells one repeat from another. Only the result of the same attempt may stand in, and then even for a `repeat`. */
  attempt?: string;
}

/** How a shell reports an illegal instruction, an abort, a bus error, a division by zero and a bad address. */
export const ownCrashes = [132, 134, 135, 136, 139];

function withoutRun({ check, role, snapshot, sandbox }: CheckRun, ending: RunEvidence["ending"], output = "") {
  const reading = { summaries: [], failures: [], obstacles: [] };
  const { isolation } = sandbox;
  const rest = { ending, exitCode: null, reading, output, durationMs: 0 };
  return { type: "run", check, role, tree: snapshot.tree, isolation, ...rest } satisfies RunEvidence;
}

/** Makes the run. `lasts` says whether the same code would give the same result on another occasion. */
async function runAnew(run: CheckRun & Parameters<typeof runBuilt>[0], provisions: Provisions) {
  const { check, role, snapshot, sandbox, standIns, timeUp } = run;
  const { env } = await untilDone(check, await openProject(snapshot), snapshot.repository.root);
  const signal = anySignal(run.signal, timeUp);
  const { result, text, reading, changes, builds, laterRounds } = await runBuilt({ ...run, env, signal }, provisions);
  const { durationMs, network, homeLookups, signalCode = 0 } = result;
  // A program that brought itself down has failed, which is not so of one that was killed.
  const { ending, exitCode } = ownCrashes.includes(signalCode)
    ? { ending: "exited" as const, exitCode: signalCode }
    : result;
  const evidence: RunEvidence = {
    type: "run",
    check,
    role,
    tree: snapshot.tree,
    isolation: sandbox.isolation,
    ending: ending === "cancelled" && timeUp?.aborted ? "deadline" : ending,
    exitCode,
    reading,
    output: excerpt(text, exitCode === 0 && reading.failures.length === 0 ? undefined : reading.failures),
    durationMs,
    ...(network && { network }),
    ...(homeLookups && { homeLookups }),
    ...(changes && { changes }),
    ...(builds.length > 0 && { builds }),
    ...(standIns && { standIns }),
    ...(laterRounds && { laterRounds }),
  };
  // What a failed run lacked may be there next time, and a service may hold other data.
  const settled = ending === "exited" && (exitCode === 0 || reading.obstacles.length === 0);
  const usedService = provisions.grants.ports.length > 0 && result.portsCalled?.length !== 0;
  return { evidence, lasts: settled && !usedService };
}

async function runOrReuse(request: CheckRun): Promise<RunEvidence> {
  const { check, role, snapshot, sandbox, recordChanges, allowNetwork = false, signal } = request;
  const { repository, tree } = snapshot;
  const { rounds = 1, attempt, occasion } = request;
  const loop = rounds > 1 ? { rounds, until: role === "control" ? ("fail" as const) : ("pass" as const) } : undefined;
  const run = { ...request, argv: check.argv, cwd: check.cwd, env: check.env, withGit: true, loop };
  const provisions = await gatherProvisions(run);
  const setting = [sandbox.isolation, sandbox.identity, allowNetwork, fingerprintOf(provisions, repository.root)];
  const call = await shortestCall(check, await openProject(snapshot));
  const key = digestOf([
    tree,
    call,
    check.cwd,
    check.env ?? {},
    setting,
    loop,
    attempt,
    ...(run.watchesHome ? ["home"] : []),
  ]);
  const times = provisions.live && digestOfTimes(provisions.live);

  async function reused(): Promise<RunEvidence | undefined> {
    // A control stands for an earlier working tree, so a result from back then has the better file times.
    const now = {
      times: role === "control" ? undefined : times,
      occasion,
      dependencies: provisions.dependencies,
      signal,
    };
    const stored = await loadResult(repository, key, now);
    return stored && (stored.changes || !recordChanges) ? { ...stored, check, role, reused: true } : undefined;
  }
  async function made(): Promise<RunEvidence> {
    const { evidence, lasts } = await runAnew(run, provisions);
    const isWhole = evidence.ending === "exited" || evidence.ending === "deadline";
    if (lasts || (isWhole && occasion)) await storeResult(repository, key, evidence, { times, occasion, lasts });
    return evidence;
  }

  const mayReuse = request.reuse !== false && (role !== "repeat" || attempt !== undefined);
  const stored = mayReuse ? await reused() : undefined;
  if (stored || request.storedOnly) return stored ?? withoutRun(request, "cancelled");
  return mayReuse ? whenNotRunning({ repository, key, signal }, async () => (await reused()) ?? made()) : made();
}

/** Runs one of the project's checks on a snapshot. If the run cannot be set up, its ending is `not_started`. */
export async function runCheck(request: CheckRun): Promise<RunEvidence> {
  try {
    return await runOrReuse(request);
  } catch (error) {
    const cause = maskSecrets(explanationOf(error));
    return withoutRun(request, request.signal?.aborted ? "cancelled" : "not_started", cause);
  }
}
