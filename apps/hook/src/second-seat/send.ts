import { spawn } from "node:child_process";
import { join } from "node:path";
import type { Origin } from "@crossexamine/core";
import type { Subject } from "@crossexamine/examiner";
import type { Settings } from "@crossexamine/settings";
import type { Turn } from "@crossexamine/slicer";
import type { Repository, Snapshot } from "@crossexamine/verifier";
import { createOnce, keepNewest } from "@crossexamine/watchdog/internal";

/** All that a hearing needs, since the agent may move on, and its transcript may vanish, as soon as the hook answers. */
export interface HearingJob {
  repository: Repository;
  tree: string;
  baselineTree?: string;
  settings: Settings;
  session: string;
  running: string[];
  message: string;
  turn: Turn;
  earlierTurns: Turn[];
  origin: Origin;
}

export interface Stop extends Pick<HearingJob, "settings" | "session" | "running"> {
  subject: Subject;
  snapshot: Snapshot;
  baseline: Snapshot | undefined;
}

const keptTrees = 500;

function isFirstHearing({ repository, tree }: Snapshot): boolean {
  const folder = join(repository.stateDir, "second-seat", "trees");
  keepNewest(folder, keptTrees);
  return createOnce(join(folder, tree));
}

/**
 * Starts a hearing in a process of its own, once for each changed tree. `program` is Node's arguments for it.
 * With `waitUntil`, resolves when the hearing has ended or that time has come. It goes on either way.
 * True if it is still going on.
 */
export async function sendToSecondSeat(stop: Stop, program: string[], waitUntil?: number): Promise<boolean> {
  const { subject, snapshot, baseline, ...rest } = stop;
  const { turn, message, origin } = subject;
  const worked = turn?.events.some(({ type }) => type !== "message") && !turn.interrupted && message.trim() !== "";
  if (!turn || !worked || snapshot.tree === baseline?.tree || !isFirstHearing(snapshot)) return false;

  const { repository, tree } = snapshot;
  const earlierTurns = (await subject.earlierTurns?.()) ?? [];
  const job: HearingJob = {
    ...rest,
    repository,
    tree,
    baselineTree: baseline?.tree,
    message,
    turn,
    earlierTurns,
    origin,
  };
  const child = spawn(process.execPath, program, {
    cwd: repository.root,
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  child.stdin.on("error", () => {}).end(JSON.stringify(job));
  child.unref();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, Math.max(0, (waitUntil ?? 0) - Date.now()), true);
    child.on("error", reject).on("exit", () => {
      clearTimeout(timer);
      resolve(false);
    });
  });
}
