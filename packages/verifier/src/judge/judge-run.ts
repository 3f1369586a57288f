import { type KnownRuling, type ProcessEnding, type ReasonFor, type RunEvidence, ruling } from "@crossexamine/core";

const unfinished: Record<
  Exclude<ProcessEnding, "exited">,
  [code: ReasonFor<"insufficient_evidence">, phrase: string]
> = {
  deadline: ["timed_out", "did not finish in time"],
  cancelled: ["cancelled", "was stopped before it finished"],
  idle: ["timed_out", "went silent and was stopped"],
  output_cap: ["output_flood", "printed too much and was stopped"],
  signalled: ["crashed", "was killed"],
  not_started: ["not_started", "could not be started"],
};

/** Shells and `timeout` use these for a missing program, a time limit or a signal. */
export const isAbnormalExit = (exitCode: number): boolean => exitCode < 0 || (exitCode >= 124 && exitCode < 160);

/** What one run shows by itself; undefined for an ordinary failure, which needs more runs. */
export function judgeRun({ ending, exitCode, reading, check, output }: RunEvidence): KnownRuling | undefined {
  if (ending !== "exited") {
    const [code, phrase] = unfinished[ending];
    const cause = ending === "not_started" ? output.trim().split("\n").at(-1)?.slice(0, 500) : undefined;
    return ruling("insufficient_evidence", code, `The check ${phrase}.${cause ? ` ${cause}` : ""}`);
  }
  if (exitCode === null || isAbnormalExit(exitCode)) {
    return ruling("insufficient_evidence", "crashed", `The check could not run to its end (exit code ${exitCode}).`);
  }

  const outcomes = reading.summaries.filter(({ kind }) => kind === check.kind).map(({ outcome }) => outcome);
  if (outcomes.length > 0 && outcomes.every((outcome) => outcome === "empty")) {
    return ruling(
      "insufficient_evidence",
      "nothing_ran",
      check.kind === "test" ? "The check ran no test." : "The check does nothing.",
    );
  }
  if (exitCode !== 0) return undefined;
  return outcomes.includes("failed")
    ? ruling("warning", "exit_hides_failure", "The check exits 0, but its output reports failures.")
    : ruling("proven", "rerun_passed", "The check passed on a snapshot of the code.");
}
