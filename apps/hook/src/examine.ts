import type { CommitEvent, StopEvent } from "./job.ts";
import { gateCommit } from "./jobs/commit.ts";
import { type Shift, serve } from "./jobs/serve.ts";
import { examineStop } from "./jobs/stop.ts";

/** The worker for the events that may hold a claim. `hearing` is Node's arguments for a second seat's process. */
export function workWith(hearing: string[]): (onWarm: () => void) => Promise<void> {
  const handle = (event: StopEvent | CommitEvent, shift: Shift) =>
    event.kind === "stop" ? examineStop(event, shift, hearing) : gateCommit(event, shift);
  return (onWarm) => serve(handle, onWarm);
}
