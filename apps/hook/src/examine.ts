import type { CommitEvent, StopEvent } from "./job.ts";
import { gateCommit } from "./work/commit.ts";
import { type Shift, serve } from "./work/serve.ts";
import { examineStop } from "./work/stop.ts";

const handle = (event: StopEvent | CommitEvent, shift: Shift) =>
  event.kind === "stop" ? examineStop(event, shift) : gateCommit(event, shift);

/** The worker for the events that may hold a claim. */
export const work = (onWarm: () => void): Promise<void> => serve(handle, onWarm);
