import type { CheckKind, Claim } from "@crossexamine/core";
import { isProse, isTestPath } from "@crossexamine/ecosystems";
import { flattenEvents } from "@crossexamine/slicer";
import { warning } from "../conclusion.ts";
import type { Inquiry } from "../inquiry.ts";
import { type Action, actionsOf, pathsTouched } from "../record/actions.ts";
import { nameWithin } from "../record/currency.ts";
import { compareCount } from "./count.ts";
import { judgeRecord, type RecordJudgement } from "./judge-record.ts";
import { type CheckQuestion, readQuestion } from "./question.ts";

/** The user tells of a change of their own, which no transcript records. */
const ownChange =
  /\b(?:I|we)(?:['’]ve| have| just| already| also| manually)* (?:fix|chang|edit|updat|upgrad|pull|merg|rebas|revert|install|(?:re)?start|remov|delet|add|switch|renam|mov|tweak)ed\b/i;

const hasCounts = ({ run }: RecordJudgement) => run?.reading.summaries.some(({ passed }) => passed !== undefined);

/** What the runs of earlier turns show, where nothing in the record has changed since. Undefined if they settle nothing. */
export async function judgeEarlierRuns(
  claim: Claim,
  kind: CheckKind,
  inquiry: Inquiry,
): Promise<{ question: CheckQuestion; record: RecordJudgement } | undefined> {
  const { turn, actions } = inquiry;
  const isProduct = (path: string) => !isProse(path) && !isTestPath(path) && !/^[/~]/.test(path);
  const editsProduct = (action: Action) => pathsTouched(action).some((path) => isProduct(nameWithin(path, turn?.cwd)));
  if (!turn || actions.some(editsProduct)) return undefined;

  const earlier = (await inquiry.earlierTurns()).map(actionsOf);
  // Runs from before the last turn that edited the product are spent, and not worth reading.
  const recent = earlier
    .slice(
      Math.max(
        0,
        earlier.findLastIndex((each) => each.some(editsProduct)),
      ),
    )
    .flat();
  const question = await readQuestion(claim, kind, { ...inquiry, actions: [...recent, ...actions] });
  const record = judgeRecord(question.runs, question.scope, question.kind);
  const { run, conclusion } = record;
  if (!run || run.elsewhere) return undefined;

  const turns = [...(await inquiry.earlierTurns()), turn];
  const since = turns.slice(turns.findIndex(({ events }) => flattenEvents(events).includes(run.event)) + 1);
  if (since.some(({ prompt, damaged }) => damaged || ownChange.test(prompt))) return undefined;

  if (conclusion.verdict === "proven") {
    // Another number speaks of another run, such as a teammate's.
    const fits = hasCounts(record) && compareCount(claim, run.reading, { readings: [], outputs: [] }).fits;
    return claim.count === undefined || fits ? { question, record } : undefined;
  }
  if (conclusion.verdict !== "refuted") return { question, record };
  const message = "The agent's last run failed, in an earlier turn, and the transcript shows no change since.";
  const doubt = warning("failed_in_earlier_turn", message, conclusion.evidence, conclusion.failures);
  return { question, record: { run, conclusion: doubt } };
}
