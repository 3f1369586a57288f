import type { Settings } from "@crossexamine/settings";
import type { Decision, HookEvent } from "./event.ts";
import { registerUserAgent } from "./plugins/agents.ts";
import { keepFault } from "./state/hook-errors.ts";
import { ownSettings } from "./trust/settings.ts";

/** How the supervisor fits into the program that calls it. A hook that is one plain process needs none of this. */
export interface HookOptions {
  /** When the hook was started, in milliseconds since 1970. The budget counts from then, or else from this call. */
  startedAt?: number;
  /** Hears how long the whole hook may take, each time that settings are read. */
  onBudget?(budgetMs: number): void;
  /**
   * Takes work that can wait until the agent has its answer, to be done in order. `longestMs` marks a task that may
   * take that long. Without this option, such work is done before the call returns.
   */
  afterAnswer?(task: () => unknown, longestMs?: number): void;
  /** The process lives on after its answer, so checks that outlast the budget go on as such a task. */
  goesOn?: boolean;
  /** Hears of a fault that costs only a part of the work. By default the fault is kept for `cx doctor`. */
  onFault?(error: unknown): void;
  /** The id of the process that prints the answer, if that is not this one. */
  answeringPid?: number;
  /** Node's arguments for a program that passes the JSON on its stdin to `runSecondSeat`. Without it, no seat is asked. */
  secondSeatProgram?: string[];
}

/** In milliseconds since 1970. */
export interface Deadline {
  forChecks: number;
  forAnswer: number;
}

/** What the work on one event can rely on: the caller's options with their defaults, and the user's own settings. */
export interface Supervision
  extends Required<Pick<HookOptions, "afterAnswer" | "goesOn" | "onFault" | "answeringPid">> {
  userSettings: Settings;
  secondSeatProgram: string[] | undefined;
  /** Adopts a budget, which counts from the start of the hook. */
  setBudget(seconds: number): Deadline;
}

/** Agents wait 30 seconds for the hook at the start of a turn. */
const longestStartMs = 25_000;
/** This much of the budget is held back for ruling on the runs and storing the Cases. */
const reserve = { share: 0.3, mostMs: 4_000 };

/** Does the work on one event, unless the user has switched the hook off. */
export async function withSupervision(
  event: HookEvent,
  options: HookOptions,
  work: (supervision: Supervision) => Promise<Decision>,
): Promise<Decision> {
  const tasks: (() => unknown)[] = [];
  const { startedAt = Date.now(), answeringPid = process.pid, secondSeatProgram, goesOn = false } = options;
  const { afterAnswer = (task) => tasks.push(task), onFault = (error) => keepFault(error, event) } = options;
  function setBudget(seconds: number): Deadline {
    const budgetMs = Math.min(seconds * 1000, event.kind === "start" ? longestStartMs : Infinity);
    options.onBudget?.(budgetMs);
    const forAnswer = startedAt + budgetMs;
    return { forChecks: forAnswer - Math.min(budgetMs * reserve.share, reserve.mostMs), forAnswer };
  }

  const userSettings = ownSettings();
  if (userSettings.hook.mode === "off") return {};
  setBudget(userSettings.hook[event.kind === "stop" ? "waitSeconds" : "budgetSeconds"]);

  try {
    if (event.kind !== "commit") await registerUserAgent(event.answeredAs);
    return await work({ userSettings, setBudget, afterAnswer, goesOn, onFault, answeringPid, secondSeatProgram });
  } finally {
    for (const task of tasks) await Promise.resolve().then(task).catch(onFault);
  }
}
