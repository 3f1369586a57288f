import type { CommitEvent, StopEvent } from "./job.ts";
import { gateCommit } from "./work/commit.ts";
import { serve } from "./work/serve.ts";
import { examineStop } from "./work/stop.ts";

/** The worker for the events that may hold a claim. */
export const serveExamination = (): Promise<void> =>
  serve<StopEvent | CommitEvent>((event, shift) =>
    event.kind === "stop" ? examineStop(event, shift) : gateCommit(event, shift),
  );
