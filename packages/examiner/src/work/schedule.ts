import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { anySignal } from "@crossexamine/core/internal";
import type { Conclusion } from "../conclusion.ts";

/** What a task is given each time that it is examined. */
export interface Slot {
  signal: AbortSignal;
  /**
   * To be called whenever a failure is repeated. Other running tasks could then sway the conclusion, or `earlier` may
   * have, and no further task starts for a while.
   */
  noteLoad?(earlier?: boolean): void;
  /** The task is examined a second time, now that nothing else runs. */
  isRetrial?: boolean;
  /** Another task has ended them all, so only what is already known of this one can count. */
  storedOnly?: boolean;
}

export interface Schedule<Task> {
  examine(task: Task, slot: Slot): Promise<Conclusion>;
  /** Whether the conclusion sends the agent back, so that the other tasks need not finish. */
  endsAll(conclusion: Conclusion, task: Task): boolean;
  /** Whether a busy machine could have caused the conclusion. */
  dependsOnLoad(conclusion: Conclusion, task: Task): boolean;
  /** After this long a task no longer keeps the next one waiting. */
  patienceMs: number;
  signal: AbortSignal | undefined;
}

const atOnce = Math.min(4, Math.max(2, Math.floor(availableParallelism() / 2)));
/** A check that is nearly done may still add its failures to the same bounce. */
const graceMs = 500;
const wasKnown = ({ evidence }: Conclusion) => evidence.length > 0 && evidence.every((each) => "reused" in each);

const wasCancelled = ({ verdict, evidence }: Conclusion) =>
  verdict !== "refuted" && evidence.some((each) => each.type === "run" && each.ending === "cancelled");

/** A task that is stopped between two runs throws, which must not cost the others their conclusions. */
const unlessAborted = (examined: Promise<Conclusion>, signal: AbortSignal) =>
  examined.catch((error: unknown) => {
    if (signal.aborted && error === signal.reason) return undefined;
    throw error;
  });

/** Examines the tasks side by side until one ends them all. `crowded` are those that had company when it mattered. */
async function examineTogether<Task>(tasks: Task[], schedule: Schedule<Task>) {
  const stop = new AbortController();
  const signal = anySignal(stop.signal, schedule.signal);
  // Each task listens to it, and Node would print a warning from the eleventh on.
  setMaxListeners(0, signal);
  const pause = (ms: number, until = signal) => sleep(ms, undefined, { signal: until }).catch(() => {});
  const [queue, started] = [[...tasks], [] as Promise<void>[]];
  const [running, crowded] = [new Set<Task>(), new Set<Task>()];
  const found = new Map<Task, Conclusion>();

  // A failure that is being repeated will most likely end them all, and sooner with the machine to itself.
  const holds = new Map<Task, Promise<void>>();

  async function examine(task: Task, ended: AbortSignal): Promise<void> {
    running.add(task);
    const noteLoad = (earlier = false) => {
      if (!holds.has(task)) holds.set(task, pause(schedule.patienceMs, anySignal(ended, signal)));
      if (earlier || running.size > 1) crowded.add(task);
    };
    const conclusion = await unlessAborted(schedule.examine(task, { signal, noteLoad }), signal);
    running.delete(task);
    if (!conclusion || (stop.signal.aborted && wasCancelled(conclusion))) return;
    found.set(task, conclusion);
    if (!schedule.endsAll(conclusion, task)) return;
    queue.length = 0;
    void pause(wasKnown(conclusion) ? 0 : graceMs).then(() => stop.abort());
  }
  async function work(): Promise<void> {
    for (let task = queue.shift(); task !== undefined && !signal.aborted; task = queue.shift()) {
      const ended = new AbortController();
      const examined = examine(task, ended.signal).finally(() => ended.abort());
      started.push(examined);
      await Promise.race([examined, pause(schedule.patienceMs)]);
      await Promise.all(holds.values());
    }
  }
  try {
    await Promise.all(Array.from({ length: atOnce }, work));
    await Promise.all(started);
  } finally {
    stop.abort();
    await Promise.allSettled(started);
  }
  return { found, crowded };
}

/** Examines the tasks in their order, a few at a time. One that was not started, or was cut short, has no conclusion. */
export async function examineAll<Task>(tasks: Task[], schedule: Schedule<Task>): Promise<Map<Task, Conclusion>> {
  const all = new Map<Task, Conclusion>();
  const signal = schedule.signal ?? new AbortController().signal;
  const isOver = () => signal.aborted || [...all].some(([task, conclusion]) => schedule.endsAll(conclusion, task));
  for (let left = tasks; left.length > 0 && !isOver(); left = left.filter((task) => !all.has(task))) {
    const { found, crowded } = await examineTogether(left, schedule);
    for (const [task, conclusion] of found) {
      const needsQuiet = crowded.has(task) && schedule.dependsOnLoad(conclusion, task);
      const settled = needsQuiet
        ? await unlessAborted(schedule.examine(task, { signal, isRetrial: true }), signal)
        : conclusion;
      if (settled) all.set(task, settled);
    }
  }
  const unheard = signal.aborted ? [] : tasks.filter((task) => !all.has(task));
  const recall = async (task: Task) => {
    // What is stored may have been found beside other tasks, and there is no time to try it again.
    const conclusion = await unlessAborted(schedule.examine(task, { signal, storedOnly: true }), signal);
    if (conclusion && !wasCancelled(conclusion) && !schedule.dependsOnLoad(conclusion, task)) all.set(task, conclusion);
  };
  await Promise.all(unheard.map(recall));
  return all;
}
