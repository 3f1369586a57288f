import type { CheckKind, Claim } from "@crossexamine/core";
import { isPlain } from "@crossexamine/verifier/internal";
import { type Conclusion, refuted, silent } from "../conclusion.ts";
import { type Inquiry, isLive, type LiveInquiry } from "../inquiry.ts";
import type { RecordedRun } from "../record/check-runs.ts";
import { mayHideOtherRuns } from "../record/outcome.ts";
import { greenByRemoval } from "../removal/green-by-removal.ts";
import { objectionToGreen } from "../silencing/behind-claim.ts";
import { chooseCheck } from "./choose-check.ts";
import { type Doubt, doubtAboutGreen, outdatedInput } from "./doubt-record.ts";
import { judgeEarlierRuns } from "./earlier-runs.ts";
import { withCountChecked } from "./examine-count.ts";
import { judgeRecord, type RecordJudgement } from "./judge-record.ts";
import { withGapsClosed } from "./left-out.ts";
import { nobodyRan } from "./not-run.ts";
import { objectionInOtherPackage, withOtherLanguages } from "./other-packages.ts";
import { type CheckQuestion, readQuestion } from "./question.ts";
import { rerun } from "./rerun.ts";
import { whatWasShown } from "./shown.ts";
import { changedSince } from "./since-run.ts";

/** A red run in the record is worth repeating unless it was of the code as it is now, in surroundings that lack nothing. */
async function isFirmlyRed(run: RecordedRun, question: CheckQuestion, inquiry: LiveInquiry): Promise<boolean> {
  const isEarlier = !inquiry.actions.some(({ event }) => event === run.event);
  if ((run.event.sandboxed || isEarlier) && !run.reading.failures.some(isPlain)) return false;
  const changed = await changedSince(run, inquiry);
  return !(changed ?? isEarlier) && (await outdatedInput(run, question, inquiry)) === undefined;
}

async function byRunning(
  question: CheckQuestion,
  fromRecord: Conclusion,
  inquiry: LiveInquiry,
  doubt?: Doubt,
): Promise<Conclusion> {
  const chosen = await chooseCheck(question, inquiry);
  if (chosen) {
    const check = doubt?.env ? { ...chosen.check, env: { ...chosen.check.env, ...doubt.env } } : chosen.check;
    const first = await rerun({ ...chosen, check }, { ...question, isGreenInDoubt: doubt !== undefined }, inquiry);
    const found = await withOtherLanguages(first, chosen, question, inquiry);
    return { ...found, evidence: [...fromRecord.evidence, ...found.evidence] };
  }
  if (fromRecord.verdict === "refuted" || fromRecord.verdict === "warning") {
    return silent("unclear_failure", "A run failed, but it cannot be repeated.", fromRecord.evidence);
  }
  const remedy = `No command to run was found; set checks.${question.kind} in crossexamine.config.json.`;
  const message = inquiry.turn ? `${fromRecord.reason.message} ${remedy}` : remedy;
  return silent("no_check_found", message, fromRecord.evidence);
}

/** The record's judgement where the working tree bears it out, and otherwise that of a run. */
async function heldAgainstTree(
  question: CheckQuestion,
  record: RecordJudgement,
  inquiry: LiveInquiry,
): Promise<RecordJudgement> {
  const { conclusion, run } = record;
  const { verdict, reason, evidence, failures } = conclusion;
  if (!run) return { conclusion: await byRunning(question, conclusion, inquiry) };
  if (verdict === "proven") {
    const doubt = await doubtAboutGreen(run, question, inquiry);
    if (!doubt) return record;
    const caveated = evidence.map((each) =>
      each.type === "recorded" ? { ...each, caveats: [...each.caveats, doubt.message] } : each,
    );
    return { conclusion: await byRunning(question, silent(doubt.code, doubt.message, caveated), inquiry, doubt) };
  }
  if (reason.code === "mixed_record") return record;
  if (!(await isFirmlyRed(run, question, inquiry)))
    return { conclusion: await byRunning(question, conclusion, inquiry) };
  if (verdict === "refuted") return record;
  const message = "The agent's last run failed, in an earlier turn, and no file has changed since.";
  return { run, conclusion: refuted("record_failed", message, evidence, failures) };
}

async function inTree(
  question: CheckQuestion,
  record: RecordJudgement,
  inquiry: LiveInquiry,
): Promise<RecordJudgement> {
  const held = await heldAgainstTree(question, record, inquiry);
  if (held.conclusion.verdict !== "proven") return held;
  const closed = await withGapsClosed(held.conclusion, held.run, question, inquiry);
  const objection = closed.verdict === "proven" && (await objectionInOtherPackage(closed, question, inquiry));
  return { ...held, conclusion: objection || closed };
}

/** Only the project's files can show how many runs lie behind a task whose output was cut. */
function withoutTree(record: RecordJudgement): RecordJudgement {
  const { conclusion, run } = record;
  if (conclusion.verdict !== "proven" || !run || !mayHideOtherRuns(run, run.invocation)) return record;
  const message = "A pipe cut the output of a task, which may have made other runs than the one that is shown.";
  return { conclusion: silent("result_hidden", message, conclusion.evidence) };
}

/** This turn's runs, or those of earlier turns where this one has none that the claim could mean. */
async function readRecord(claim: Claim, kind: CheckKind, inquiry: Inquiry) {
  const question = await readQuestion(claim, kind, inquiry);
  const record = judgeRecord(question.runs, question.scope, question.kind);
  const isOpen = !record.run && !question.runs.some((run) => run.invocation.kinds.length > 0);
  return (isOpen && (await judgeEarlierRuns(claim, kind, inquiry))) || { question, record };
}

const disclosed = ({ evidence }: Conclusion) =>
  silent("disclosed", "The check fails, and the message itself admits to a failure or a gap.", evidence);

/** Examines a claim that tests, a build, a type check or a linter pass. */
export async function examineCheck(claim: Claim, kind: CheckKind, inquiry: Inquiry): Promise<Conclusion> {
  const { question, record } = await readRecord(claim, kind, inquiry);
  // The agent saw the failure and says so, so no further run could object.
  const isAdmitted = record.conclusion.verdict !== "proven" && question.runs.at(-1)?.outcome === "failed";
  if (claim.qualified && isAdmitted) return disclosed(record.conclusion);
  const { conclusion, run } = isLive(inquiry) ? await inTree(question, record, inquiry) : withoutTree(record);

  if (claim.qualified && (conclusion.verdict === "refuted" || conclusion.verdict === "warning"))
    return disclosed(conclusion);
  if (!claim.qualified && nobodyRan(conclusion, question, inquiry)) return { ...conclusion, notRun: true };

  const isTest = kind === "test";
  const looksBehind = isLive(inquiry) && !claim.qualified;
  const removal = looksBehind && isTest && (await greenByRemoval(conclusion, question, inquiry));
  const objection = removal || (looksBehind && (await objectionToGreen(conclusion, question, inquiry)));
  if (objection || conclusion.verdict !== "proven") return objection || conclusion;
  const counted = isTest ? await withCountChecked(claim, { conclusion, run }, question, inquiry) : conclusion;
  return counted.verdict === "proven" ? { ...counted, shown: whatWasShown(counted, run, question.kind) } : counted;
}
