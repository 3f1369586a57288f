import type { OnProgress, ProgressEvent } from "@crossexamine/core";
import { seatProgress } from "../seats.ts";

const quotingTheSeat: ProgressEvent["type"][] = ["hypotheses_ranked", "attempt_started", "trial_started"];

/** A suspicion may describe a vulnerability, and a log may be public. So only a terminal sees what the seat wrote. */
export function reviewProgress(): OnProgress {
  const show = seatProgress();
  if (process.stderr.isTTY) return show;
  return (event) => {
    if (event.type === "attempt_finished") {
      process.stderr.write(`Attempt ${event.attempt.number}: ${event.attempt.outcome}\n`);
    } else if (!quotingTheSeat.includes(event.type)) show(event);
  };
}
