// Checks that run while the agent is still at work decide nothing. They leave stored results, which the stop then finds.
import { type CommandCheck, type ProgressEvent, ruling } from "@crossexamine/core";
import { runsCode } from "@crossexamine/core/internal";
import { examine, findTurnStart } from "@crossexamine/examiner";
import type { Settings } from "@crossexamine/settings";
import {
  findRepository,
  isSelfContained,
  pruneSnapshots,
  type Repository,
  type Snapshot,
  takeSnapshot,
} from "@crossexamine/verifier";
import { waitFor } from "@crossexamine/watchdog";
import type { EditEvent } from "../event.ts";
import { registerUserEcosystems } from "../plugins/ecosystems.ts";
import { settingsAtTurnStart } from "../trust/settings.ts";
import { unattendedWorkspace } from "../unattended.ts";
import { type Allowance, allowanceFor, noteCost } from "./allowance.ts";
import { giveWay, tryToStartJob, untilOver } from "./limits.ts";
import { occasionOf, timeOf, tryToFollow } from "./notes.ts";

/** An agent that has neither edited nor stopped for this long was probably interrupted. */
const longestSilenceMs = 5 * 60_000;
/** An agent does not wait for the hook of an edit, which may therefore arrive just after the stop. */
const overtakingMs = 500;
const lookEveryMs = 100;

interface Turn {
  session: string;
  repository: Repository;
  baseline: Snapshot;
  settings: Settings;
}

const leaveToTheStop = (check: CommandCheck) =>
  runsCode(check)
    ? ruling("insufficient_evidence", "check_left_out", "It could meet the agent's own programs.")
    : undefined;

async function runChecks(turn: Turn, snapshot: Snapshot, editedAt: number, allowance: Allowance, signal: AbortSignal) {
  const { session, repository, baseline, settings } = turn;
  const workspace = unattendedWorkspace({ repository, baseline, snapshot }, settings, {
    occasion: occasionOf(session, editedAt),
  });
  const choice = await workspace.sandbox();
  if (!choice.available) return;
  // A test that shares ports or a database with the agent's own runs could make either fail.
  const declineRun = isSelfContained({ ...workspace.run, ...choice }) ? undefined : leaveToTheStop;
  function onProgress(event: ProgressEvent): void {
    if (event.type === "run_finished" && !event.evidence.reused) allowance.spend(event.evidence.durationMs);
  }
  const options = {
    workspace: { ...workspace, declineRun },
    work: { stopAtFirstBreak: true, isEarly: true },
    signal,
    onProgress,
  };
  const cases = await examine({ message: "", origin: { via: "hook" } }, options);
  if (!signal.aborted) noteCost(repository, cases);
}

/** Runs the checks on the code as it is, until they end or the agent changes it. */
async function checkEdit(turn: Turn, editedAt: number, allowance: Allowance): Promise<void> {
  const { session, repository } = turn;
  const snapshot = await takeSnapshot(repository);
  let seenAt = editedAt;
  async function isOutdated(): Promise<boolean> {
    if (timeOf(session, "decided") > editedAt || Date.now() - seenAt > longestSilenceMs) return true;
    const latest = Math.max(timeOf(session, "edited"), timeOf(session, "stopped"));
    if (latest <= seenAt) return false;
    seenAt = latest;
    return (await takeSnapshot(repository)).tree !== snapshot.tree;
  }
  await untilOver(repository, isOutdated, (signal) => runChecks(turn, snapshot, editedAt, allowance, signal));
}

/** Waits until the agent has been quiet and a job may start, and runs the checks. It gives way to any later event. */
async function checkWhenQuiet(turn: Turn, editedAt: number): Promise<void> {
  const { session, repository, baseline } = turn;
  const allowance = allowanceFor(repository, session, baseline.tree);
  const hasMovedOn = () =>
    timeOf(session, "edited") > editedAt ||
    timeOf(session, "stopped") > editedAt - overtakingMs ||
    Date.now() - editedAt > longestSilenceMs;
  if (allowance.isUsedUp) return;
  const start = () =>
    Date.now() - editedAt < allowance.quietMs || hasMovedOn() ? undefined : tryToStartJob(repository);
  const release = await untilOver(repository, hasMovedOn, (signal) =>
    waitFor(start, signal, lookEveryMs).catch(() => {}),
  );
  if (!release) return;
  await checkEdit(turn, editedAt, allowance).finally(release);
  await pruneSnapshots(repository);
}

async function readTurn({ session, cwd, promptId }: EditEvent): Promise<Turn | undefined> {
  const repository = await findRepository(cwd);
  const identity = { sessionId: session, id: promptId, isRunning: true };
  const baseline = repository && (await findTurnStart(repository, identity));
  if (!repository || !baseline) return undefined;
  const settings = await settingsAtTurnStart(repository, identity);
  return settings.hook.verify && settings.hook.mode !== "off" ? { session, repository, baseline, settings } : undefined;
}

/**
 * Runs the project's checks after each edit that `noteEdit` notes, at low priority, and resolves once the latest has
 * been dealt with. It lowers the priority of the whole process for good.
 */
export async function checkEarly(event: EditEvent): Promise<void> {
  const { session } = event;
  giveWay();
  await registerUserEcosystems();
  for (let handled = 0; timeOf(session, "edited") > handled; ) {
    const release = await tryToFollow(session);
    if (!release) return;
    // A later edit may belong to a later prompt.
    const promptId = handled === 0 ? event.promptId : undefined;
    handled = timeOf(session, "edited");
    const editedAt = handled;
    await readTurn({ ...event, promptId })
      .then((turn) => turn && checkWhenQuiet(turn, editedAt))
      .finally(release);
  }
}
