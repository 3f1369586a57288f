import type { CommitEvent, StopEvent } from "./job.ts";
import { gateCommit } from "./jobs/commit.ts";
import { type Shift, serve } from "./jobs/serve.ts";
import { examineStop } from "./jobs/stop.ts";

const handle = (event: StopEvent | CommitEvent, shift: Shift) =>
  event.kind === "stop" ? examineStop(event, shift) : gateCommit(event, shift);

/** The worker for the events that may hold a claim. */
export const work = (onWarm: () => void): Promise<void> => serve(handle, onWarm);
