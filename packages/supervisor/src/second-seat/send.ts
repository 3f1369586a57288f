import { spawn } from "node:child_process";
import type { Origin } from "@crossexamine/core";
import type { Settings } from "@crossexamine/settings";
import type { Turn } from "@crossexamine/slicer";
import type { Repository, Snapshot } from "@crossexamine/verifier";
import { openStateFolder } from "@crossexamine/watchdog";
import type { Stop } from "../stop/read-stop.ts";

/** All that a second seat's process needs, since the agent may move on and its transcript may vanish at any time. */
export interface SecondSeatJob {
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

const keptTrees = 500;

/** Returns true only the first time that it is asked about a tree. */
function isNewTree({ repository, tree }: Snapshot): boolean {
  const folder = openStateFolder(repository.stateDir, "second-seat", "trees");
  folder.keepNewest(keptTrees);
  return folder.createOnce(tree);
}

/** There is a job only for a turn that finished its work, and left a changed tree that no seat has read. */
async function jobFor({ subject, baseline, settings, event }: Stop, snapshot: Snapshot) {
  const { turn, message, origin } = subject;
  const { repository, tree } = snapshot;
  const worked = turn?.events.some(({ type }) => type !== "message") && !turn.interrupted && message.trim() !== "";
  if (!turn || !worked || tree === baseline?.tree || !isNewTree(snapshot)) return undefined;
  const earlierTurns = (await subject.earlierTurns?.()) ?? [];
  const { session, running } = event;
  const trees = { repository, tree, baselineTree: baseline?.tree };
  return { ...trees, settings, session, running, message, turn, earlierTurns, origin } satisfies SecondSeatJob;
}

/**
 * Starts the second seat in a process of its own, for which `program` is Node's arguments. This waits for the process
 * until `waitUntil`, if that is given, and resolves to true if it is still at work. The process goes on either way.
 */
export async function sendToSecondSeat(stop: Stop, snapshot: Snapshot, program: string[], waitUntil = 0) {
  const job = await jobFor(stop, snapshot);
  if (!job) return false;
  const child = spawn(process.execPath, program, {
    cwd: job.repository.root,
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  child.stdin.on("error", () => {}).end(JSON.stringify(job));
  child.unref();
  return new Promise<boolean>((resolve, reject) => {
    const timer = setTimeout(resolve, Math.max(0, waitUntil - Date.now()), true);
    child.on("error", reject).on("exit", () => {
      clearTimeout(timer);
      resolve(false);
    });
  });
}
