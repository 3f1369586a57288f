import type { Hypothesis, ProgressEvent } from "@crossexamine/core";
import { plural } from "@crossexamine/report/internal";

export const placeOf = ({ file, line }: Hypothesis) => (file ? ` (${file}${line ? `:${line}` : ""})` : "");

/** The lines that an event of a hunt or a set-up leaves on the terminal. They hold foreign text. */
export function huntLines(event: ProgressEvent): string[] {
  switch (event.type) {
    case "part_started":
      return [`Part ${event.part} of ${event.parts}: ${plural(event.files.length, "file")}, ${event.files.join(", ")}`];
    case "hypotheses_ranked":
      return event.hypotheses.map((each, index) => `Hypothesis ${index + 1}${placeOf(each)}: ${each.summary}`);
    case "attempt_started":
      return [`Attempt ${event.number}: ${event.test.path}`];
    case "attempt_finished":
      return [`  ${event.attempt.outcome}: ${event.attempt.reason.message}`];
    case "commit_tried":
      return [`  at ${event.commit.slice(0, 12)}: ${event.result}`];
    case "seat_without_tools":
      return [`${event.seat}: ${event.message}`];
    case "setup_started":
      return [`Installing dependencies (${event.strategy})`];
    case "setup_finished":
      return event.setup.result === "failed" ? [`  failed: ${event.setup.diagnostic ?? ""}`] : [];
    default:
      return [];
  }
}
