import type { Evidence, FlipEvidence, Gate, TrialEvidence } from "@crossexamine/core";
import { oneLine, plural } from "./text.ts";

export function describeFlip({ check: { test, runner, buggy, fixed } }: FlipEvidence): string {
  const label = ({ commit, tree }: typeof buggy) => (commit ? commit.slice(0, 10) : `tree ${tree.slice(0, 10)}`);
  const states = fixed ? `buggy ${label(buggy)}, fixed ${label(fixed)}` : `buggy ${label(buggy)}, no fixed state`;
  return oneLine(`${test.path} (${runner ?? "no runner"}): ${states}`, 300);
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

export const describeGate = ({ gate, status, detail }: Gate): string =>
  `${gate.padEnd(14)} ${status.replace("_", " ")}${detail ? ` (${oneLine(detail)})` : ""}`;

/** The reruns of a flip check say what its gates say, at greater length. */
export const isRerun = (evidence: Evidence): boolean => evidence.type === "trial" && evidence.role !== "survey";
