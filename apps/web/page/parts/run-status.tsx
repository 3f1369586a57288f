import type { ProgressEvent } from "@crossexamine/core";
import { counted, duration } from "../lib/format.ts";
import { useNow } from "../lib/use-now.ts";
import type { Run } from "../lib/use-run.ts";
import { ProblemNote } from "./states.tsx";

function activityOf(event: ProgressEvent): string | undefined {
  switch (event.type) {
    case "seat_asked":
      return `Asking ${event.seat} (${event.task})`;
    case "seat_waiting":
      return `Trying ${event.seat} again in ${duration(event.waitMs)}`;
    case "run_started":
      return `Running ${event.check.argv.join(" ")} (${event.isolation})`;
    case "trial_started":
      return `Running ${event.path} on the ${event.side} state (${event.isolation})`;
    case "setup_started":
      return `Installing dependencies (${event.strategy})`;
    case "part_started":
      return `Reading part ${event.part} of ${event.parts}: ${counted(event.files.length, "file")}`;
    case "commit_tried":
      return `Bisecting: tried ${event.commit.slice(0, 10)}`;
    default:
      return undefined;
  }
}

const Elapsed = ({ since }: { since: string }) => <time>{duration(useNow(1000) - Date.parse(since))}</time>;

/** What a run is doing, with a way to cancel it; afterwards, why it ended early, if it did. */
export function RunStatus({ run, doing }: { run: Pick<Run, "head" | "events" | "problem" | "cancel">; doing: string }) {
  const { head, events, problem, cancel } = run;
  const isCancelling = head?.status === "cancelling";
  return (
    <>
      {head && !head.endedAt && (
        <div class="callout running">
          <span class="spinner" />
          <p role="status">{isCancelling ? "Cancelling" : (events.map(activityOf).findLast(Boolean) ?? doing)}…</p>
          <Elapsed since={head.startedAt} />
          <button type="button" onClick={cancel} aria-disabled={isCancelling}>
            Cancel
          </button>
        </div>
      )}
      {head?.status === "cancelled" && (
        <p class="callout" role="status">
          You cancelled this run, so what it found may be incomplete.
        </p>
      )}
      {events.map(
        (event) =>
          event.type === "seat_without_tools" && (
            <p class="callout" role="status" key={event.seat}>
              {event.seat}: {event.message}
            </p>
          ),
      )}
      <ProblemNote problem={problem} />
    </>
  );
}
