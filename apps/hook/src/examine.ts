import { type HookOptions, superviseCommit, superviseStop } from "@crossexamine/supervisor";
import type { CommitEvent, StopEvent } from "@crossexamine/supervisor/events";
import { serve } from "./serve.ts";

/** Makes the worker for the events that may hold a claim. */
export function workWith(secondSeatProgram: string[]): (onWarm: () => void) => Promise<void> {
  const handle = (event: StopEvent | CommitEvent, options: HookOptions) =>
    event.kind === "stop" ? superviseStop(event, { ...options, secondSeatProgram }) : superviseCommit(event, options);
  return (onWarm) => serve(handle, onWarm);
}
