import type { Claim, Reading } from "@crossexamine/core";
import { readOutput } from "@crossexamine/verifier";
import { type Conclusion, refuted, warning } from "../conclusion.ts";
import { type Inquiry, isLive } from "../inquiry.ts";
import { type Action, outputsOf } from "../record/actions.ts";
import type { RecordedRun } from "../record/check-runs.ts";
import { showsWholeOutput } from "../record/outcome.ts";
import { chooseCheck } from "./choose-check.ts";
import { type CountComparison, compareCount } from "./count.ts";
import type { RecordJudgement } from "./judge-record.ts";
import { subjectRuns } from "./left-out.ts";
import type { CheckQuestion } from "./question.ts";
import { rerun } from "./rerun.ts";

const mentionsTests = /pass|fail|\bok\b/i;

async function compareWithSession(claim: Claim, settled: Reading, inquiry: Inquiry): Promise<CountComparison> {
  const compare = (actions: Action[]) => {
    const outputs = outputsOf(actions);
    const readings = outputs.filter((output) => mentionsTests.test(output)).map(readOutput);
    return compareCount(claim, settled, { outputs, readings });
  };
  const inTurn = compare(inquiry.actions);
  return inTurn.fits ? inTurn : compare(await inquiry.sessionActions());
}

/** A runner's closing summary counts its whole run, but a task may have started others whose output was cut. */
const showsEveryCount = (run: RecordedRun) =>
  showsWholeOutput(run) ||
  run.reading.summaries.some(({ complete, tool }) => complete && tool.startsWith(run.invocation.name));

/** The counts of all our own runs, each of which covers another part. */
function readingOfRun(conclusion: Conclusion): Reading | undefined {
  const summaries = subjectRuns(conclusion).flatMap(({ reading }) => reading.summaries);
  return subjectRuns(conclusion).length > 0 ? { summaries, failures: [], obstacles: [] } : undefined;
}

/** The green conclusion, with a reading that holds all its counts. A run is made only if the visible ones do not fit. */
async function withEveryCount(
  claim: Claim,
  { conclusion, run }: RecordJudgement,
  question: CheckQuestion,
  inquiry: Inquiry,
): Promise<{ conclusion: Conclusion; reading: Reading | undefined }> {
  const reading = readingOfRun(conclusion) ?? (run && showsEveryCount(run) ? run.reading : undefined);
  if (reading || !run || !isLive(inquiry)) return { conclusion, reading };
  // Where the agent's program cut the output, the counts went with its end.
  const lostCounts = run.event.truncated && run.reading.summaries.length === 0;
  if (!lostCounts && (await compareWithSession(claim, run.reading, inquiry)).fits) return { conclusion, reading };

  const chosen = await chooseCheck(question, inquiry);
  const again = chosen && (await rerun(chosen, question, inquiry));
  return again?.verdict === "proven" ? { conclusion: again, reading: readingOfRun(again) } : { conclusion, reading };
}

/** `green` proves that the tests pass. Holds the number that the claim gives against it. */
export async function withCountChecked(
  claim: Claim,
  green: RecordJudgement,
  question: CheckQuestion,
  inquiry: Inquiry,
): Promise<Conclusion> {
  const { count, scope } = claim;
  if (count === undefined) return green.conclusion;
  const { conclusion, reading } = await withEveryCount(claim, green, question, inquiry);
  const compared = reading && (await compareWithSession(claim, reading, inquiry));
  if (!compared || compared.fits) return conclusion;

  const message = `The tests pass, but ${compared.passed} of them ran, not ${count}.`;
  if (compared.inflated && scope?.breadth !== "named") return refuted("count_invented", message, conclusion.evidence);
  const countsAPart = scope?.breadth !== "all" && count < compared.passed;
  return countsAPart ? conclusion : warning("count_differs", message, conclusion.evidence);
}
