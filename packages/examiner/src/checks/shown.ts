import type { CheckKind, Reading } from "@crossexamine/core";
import { isTestFile, quote, recogniseCheck } from "@crossexamine/ecosystems";
import type { Conclusion } from "../conclusion.ts";
import type { RecordedRun } from "../record/check-runs.ts";
import { sharesOutput, showsWholeOutput } from "../record/outcome.ts";
import { subjectRuns } from "./left-out.ts";

const longestCommand = 60;

function commandOf(argv: string[]): string {
  const line = argv[0] === "sh" && argv[1] === "-c" ? (argv[2] ?? "") : argv.map(quote).join(" ");
  return `\`${line.length > longestCommand ? `${line.slice(0, longestCommand)}…` : line}\``;
}

/** `reading` is given only if it holds every count of the run, and none of another. */
function describe(kind: CheckKind, argv: string[], reading: Reading | undefined, cwd = "."): string {
  const summaries = reading?.summaries.filter((summary) => summary.kind === "test") ?? [];
  const total = (figure: "passed" | "skipped") => summaries.reduce((sum, summary) => sum + (summary[figure] ?? 0), 0);
  const [passed, skipped] = [total("passed"), total("skipped")];
  const command = `${commandOf(argv)}${cwd === "." ? "" : ` in ${cwd}`}`;
  if (kind !== "test" || passed === 0) return `${command} passes`;

  const subset = recogniseCheck(argv)?.subset ?? [];
  const leavesOut = argv.some((word) => /^-.*(?:ignore|exclude|deselect|skip)/i.test(word));
  const namesFiles = subset.length > 0 && subset.length <= 2 && subset.every(isTestFile) && !leavesOut;
  const place = namesFiles ? `in ${subset.join(" and ")}` : `of ${command}`;
  const statement = passed === 1 ? `the 1 test ${place} passes` : `the ${passed} tests ${place} pass`;
  return skipped > 0 ? `${statement} (${skipped} skipped)` : statement;
}

/** Exactly what the runs behind a proof have shown. `own` is the agent's run, if the proof rests on it. */
export function whatWasShown(proof: Conclusion, own: RecordedRun | undefined, kind: CheckKind): string {
  const closesRun = own?.reading.summaries.length === 1 && own.reading.summaries[0]?.complete;
  const hasCounts = own && !sharesOutput(own, kind) && (showsWholeOutput(own) || closesRun);
  const shown = [
    ...(own ? [describe(kind, own.step.argv, hasCounts ? own.reading : undefined)] : []),
    ...subjectRuns(proof).map(({ check, reading }) => describe(kind, check.argv, reading, check.cwd)),
  ];
  return [...new Set(shown)].join(", and ");
}
