import type { Case } from "@crossexamine/core";

export const isSettled = ({ verdict }: Case): boolean =>
  verdict === "proven" || verdict === "refuted" || verdict === "warning";

/** From the weakest evidence to the best. */
const grades = [
  "the record alone",
  "silence in sight of the tree",
  "silence after a run",
  "a warning",
  "a verdict",
  "a warning after a run",
  "a verdict after a run",
  "a person's override",
] as const;

function gradeOf(found: Case): (typeof grades)[number] {
  const { verdict, evidence, origin, override } = found;
  if (override) return "a person's override";
  const runs = evidence.filter((piece) => piece.type === "run" || piece.type === "trial");
  if (runs.some(({ ending }) => ending === "exited")) {
    if (!isSettled(found)) return "silence after a run";
    return verdict === "warning" ? "a warning after a run" : "a verdict after a run";
  }
  // Only past turns are numbered. Their readings all rest on one record, so the newest rules should decide.
  if (origin.turn !== undefined) return "the record alone";
  if (isSettled(found)) return verdict === "warning" ? "a warning" : "a verdict";
  // Whoever saw the tree too, and did not take the record's word, knew more than a later reader of the record.
  return origin.via === "hook" || runs.length > 0 ? "silence in sight of the tree" : "the record alone";
}

/**
 * A claim is counted by its Case of the greatest weight, and among equals by the last. A rerun that only bears a Case
 * out weighs less than that Case, which may have studies and a seat's attempts.
 */
export const weightOf = (found: Case): number =>
  2 * grades.indexOf(gradeOf(found)) + Number(found.origin.via !== "replay");
