import type { RunEvidence } from "@crossexamine/core";
import { type Conclusion, silent } from "./conclusion.ts";
import type { Inquiry } from "./inquiry.ts";

/** Gives the examination's conclusion, unless that is a proof and a run that might have spoken against it was stopped. */
export async function unlessCutShort<Given extends Inquiry>(
  inquiry: Given,
  examine: (inquiry: Given) => Promise<Conclusion>,
): Promise<Conclusion> {
  const stopped: RunEvidence[] = [];
  const conclusion = await examine({
    ...inquiry,
    onProgress(event) {
      const run = event.type === "run_finished" ? event.evidence : undefined;
      if (run?.role === "subject" && run.ending === "cancelled") stopped.push(run);
      inquiry.onProgress(event);
    },
  });
  return conclusion.verdict === "proven" && stopped.length > 0
    ? silent("cancelled", "The check was stopped before it finished.", stopped.slice(0, 1))
    : conclusion;
}
