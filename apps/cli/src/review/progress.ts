import type { OnProgress } from "@crossexamine/core";
import { seatProgress } from "../seats.ts";

/** A suspicion may describe a vulnerability, and a log may be public. So only a terminal sees what the seat wrote. */
export function reviewProgress(): OnProgress {
  const show = seatProgress();
  return (event) => {
    if (event.type === "trial_started" && !process.stderr.isTTY) return;
    if (process.stderr.isTTY) return show(event);
    if (event.type === "attempt_finished") {
      const { number, outcome } = event.attempt;
      process.stderr.write(`Attempt ${number}: ${outcome}\n`);
    } else if (event.type !== "hypotheses_ranked" && event.type !== "attempt_started") show(event);
  };
}
