// The hook's main process faces the agent, and a worker does what may hang or crash. These are their messages.

import type { Decision, HookEvent, WakeEvent } from "@crossexamine/supervisor/events";

/** No payload has come yet, and the main process asks how long it may go on waiting. */
export interface StalledEvent {
  kind: "stalled";
  cwd: string;
}

export type WorkerEvent = Exclude<HookEvent, WakeEvent> | StalledEvent;

export interface Job<Event = WorkerEvent> {
  event: Event;
  /** When the hook was started, in milliseconds since 1970. The budget counts from here. */
  startedAt: number;
  /** The id of the main process. */
  answeringPid: number;
}

export type Reply = { budgetMs: number } | { decision: Decision };
