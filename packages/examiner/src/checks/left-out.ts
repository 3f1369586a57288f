import { type CommandCheck, hasReason, type RunEvidence } from "@crossexamine/core";
import { type GreenRun, gapsOf } from "@crossexamine/ecosystems/coverage";
import { type Conclusion, silent, warning } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";
import type { RecordedRun } from "../record/check-runs.ts";
import { changedPathsOf } from "./doubt-record.ts";
import type { CheckQuestion } from "./question.ts";
import { rerun } from "./rerun.ts";

/** Our own runs of the code that the claim is about. */
export const subjectRuns = ({ evidence }: Conclusion): RunEvidence[] =>
  evidence.flatMap((piece) => (piece.type === "run" && piece.role === "subject" ? piece : []));

/** The run on which a proof rests: our own if we made one, or else the agent's. */
function greenRunOf(green: Conclusion, own: RecordedRun | undefined, { kind }: CheckQuestion, { tree }: LiveInquiry) {
  const made = subjectRuns(green).at(-1);
  if (made) return { ...made.check, kind, output: made.output } satisfies GreenRun;
  const cwd = own && tree.relative(own.step.cwd ?? ".");
  return own && cwd !== undefined ? { argv: own.step.argv, cwd, kind, output: own.event.output } : undefined;
}

/** Runs what a green command has left unchecked of the changed code. The claim stays proven only if that passes too. */
export async function withGapsClosed(
  green: Conclusion,
  own: RecordedRun | undefined,
  question: CheckQuestion,
  inquiry: LiveInquiry,
): Promise<Conclusion> {
  const { kind, scope, runs } = question;
  const run = greenRunOf(green, own, question, inquiry);
  const gaps = run ? await gapsOf(run, await inquiry.tree.files(), await changedPathsOf(inquiry)) : [];
  const empty = gaps.find(({ isTotal }) => isTotal);
  // A claim that spells out its command is true of that command, however little it checks.
  if (scope.breadth === "command") return empty ? silent("nothing_ran", empty.why, green.evidence) : green;

  const isCovered = (cwd: string) =>
    runs.some(
      (each) =>
        each !== own &&
        each.outcome === "passed" &&
        !each.stale &&
        each.invocation.subset.length === 0 &&
        cwd !== run?.cwd &&
        inquiry.tree.relative(each.step.cwd ?? ".") === cwd,
    );
  let conclusion = green;
  for (const { why, instead, isTotal } of gaps) {
    if (!isTotal && (scope.breadth === "named" || isCovered(instead.cwd))) continue;
    const check: CommandCheck = { type: "command", kind, ...instead, foundIn: "manifest" };
    const broader = !isTotal && kind === "test" && scope.breadth !== "all";
    // The agent's runs did not reach this code, so they say nothing about it.
    const judged = await rerun({ check, broader }, { ...question, runs: [] }, inquiry);
    // A part that the project's own command leaves out may never have been meant to pass.
    const isOld = !isTotal && hasReason(judged, "still_fails");
    const found = isOld
      ? warning("failed_before", "It failed before the changes too.", judged.evidence, judged.failures)
      : judged;
    const reason = { ...found.reason, message: `${why} ${found.reason.message}` };
    conclusion = { ...found, reason, evidence: [...conclusion.evidence, ...found.evidence] } as Conclusion;
    if (found.verdict !== "proven") break;
  }
  return conclusion;
}
