import type { Evidence, FlipEvidence, Side, TrialEvidence } from "@crossexamine/core";
import { oneLine, plural } from "./text.ts";

export function describeFlip(
  { check: { test, runner, command, buggy, fixed } }: FlipEvidence,
  names: Record<Side, string> = { buggy: "buggy", fixed: "fixed" },
): string {
  const label = ({ commit, tree }: typeof buggy) => (commit ? commit.slice(0, 10) : `tree ${tree.slice(0, 10)}`);
  const other = fixed ? `${names.fixed} ${label(fixed)}` : `no ${names.fixed} state`;
  return oneLine(
    `${test.path} (${command ? oneLine(command.script, 150) : (runner ?? "no runner")}): ${names.buggy} ${label(buggy)}, ${other}`,
    300,
  );
}

export function describeTrial(
  { side, role, tests, ending, isolation, durationMs }: TrialEvidence,
  label = `${side} state, ${role}`,
): string {
  const count = (status: string) => tests.filter((test) => test.status === status).length;
  const counts = `${count("failed")} failed, ${count("passed")} passed of ${plural(tests.length, "test")}`;
  const result = ending === "exited" ? counts : `ended by ${ending.replace("_", " ")}`;
  const place = isolation === "copy" ? "in a copy, no isolation" : isolation;
  return `${label}: ${result} (${place}, ${(durationMs / 1000).toFixed(1)} s)`;
}

/** The reruns of a flip check say what its gates say, at greater length. */
export const isRerun = (evidence: Evidence): boolean => evidence.type === "trial" && evidence.role !== "survey";
