import type { OnProgress } from "@crossexamine/core";
import { clearStatus, showProgress, showStatus } from "./progress.ts";

/** Says who is being waited for: on a terminal in one changing line, elsewhere in a line for each event. */
export function seatProgress(): OnProgress {
  const pending = new Map<string, string>();
  const log = (line: string) => process.stderr.write(`${line}\n`);
  return (event) => {
    if (event.type === "seat_waiting") {
      const text = `Trying ${event.seat} again in ${Math.ceil(event.waitMs / 1000)} s`;
      if (!showStatus(text)) log(text);
    } else if (event.type === "seat_asked") {
      pending.set(event.seat, `${event.seat} (${event.task})`);
      if (!showStatus(`Asking ${[...pending.values()].join(" and ")}`)) log(`Asking ${pending.get(event.seat)}`);
    } else if (event.type === "seat_finished") {
      pending.delete(event.seat);
      if (pending.size > 0) showStatus(`Asking ${[...pending.values()].join(" and ")}`);
      else clearStatus();
    } else {
      showProgress(event);
    }
  };
}

/** For work that shows its own progress: says only what weakens a seat's answers. */
export const seatWarnings: OnProgress = (event) => {
  if (event.type === "seat_without_tools") showProgress(event);
};
