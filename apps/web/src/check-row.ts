// The page uses this too, for the Cases of a run that it follows, so it must import nothing of Node's.
import type { Case } from "@crossexamine/core";
import { presentCase } from "@crossexamine/report/wording";
import type { CheckRow } from "./api.ts";

const shownFailures = 3;

export function rowOfCase(found: Case): CheckRow {
  const { evidence, failures, gates, hunt, setups, facts, ...summary } = found;
  const run = evidence.find((piece) => piece.type === "run");
  return {
    ...summary,
    durationMs: run?.durationMs,
    failing: presentCase(found).failures.lines.slice(0, shownFailures),
  };
}
