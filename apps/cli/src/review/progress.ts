import type { OnProgress } from "@crossexamine/core";
import { presentAttempt, sideNames } from "@crossexamine/report/wording";
import { placeOf } from "../io/hunt-progress.ts";
import { showLines, showTrial } from "../io/progress.ts";
import { seatProgress } from "../io/seat-progress.ts";

const kind = "behaviour_changed";

/** A suspicion may describe a vulnerability, and a log may be public. So only a terminal sees what the seat wrote. */
export function reviewProgress(): OnProgress {
  const show = seatProgress();
  const { isTTY } = process.stderr;
  let suspicions = 0;
  return (event) => {
    switch (event.type) {
      case "hypotheses_ranked": {
        const [own] = event.hypotheses;
        suspicions += 1;
        return showLines([
          isTTY && own ? `Suspicion ${suspicions}${placeOf(own)}: ${own.summary}` : `Trying suspicion ${suspicions}`,
        ]);
      }
      case "attempt_started":
        return isTTY ? show(event) : undefined;
      case "trial_started":
        return isTTY ? showTrial(event, sideNames(kind)?.[event.side]) : undefined;
      case "attempt_finished": {
        const { number, outcome } = event.attempt;
        const { reason } = presentAttempt(event.attempt, kind);
        return showLines([isTTY ? `  ${outcome}: ${reason}` : `  attempt ${number}: ${outcome}`]);
      }
      default:
        return show(event);
    }
  };
}
