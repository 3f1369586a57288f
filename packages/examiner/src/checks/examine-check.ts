import type { CheckKind, Claim } from "@crossexamine/core";
import { isPlain } from "@crossexamine/verifier/internal";
import { type Conclusion, silent } from "../conclusion.ts";
import { type Inquiry, isLive, type LiveInquiry } from "../inquiry.ts";
import { greenByRemoval } from "../removal/green-by-removal.ts";
import { objectionToGreen } from "../silencing/behind-claim.ts";
import { chooseCheck } from "./choose-check.ts";
import { withCountChecked } from "./examine-count.ts";
import { judgeRecord, type RecordJudgement } from "./judge-record.ts";
import { objectionInOtherPackage } from "./other-packages.ts";
import { type CheckQuestion, readQuestion } from "./question.ts";
import { rerun } from "./rerun.ts";
import { changedSince } from "./since-run.ts";

/** A red run in the record is worth repeating if the agent's sandbox may have caused it, or someone has edited since. */
async function leavesDoubt({ conclusion, run }: RecordJudgement, inquiry: LiveInquiry): Promise<boolean> {
  if (conclusion.verdict !== "refuted" || !run) return conclusion.verdict === "insufficient_evidence";
  if (run.event.sandboxed && !run.reading.failures.some(isPlain)) return true;
  return (await changedSince(run, inquiry)) === true;
}

async function byRunning(question: CheckQuestion, fromRecord: Conclusion, inquiry: LiveInquiry): Promise<Conclusion> {
  const chosen = await chooseCheck(question, inquiry);
  if (chosen) {
    const found = await rerun(chosen, question, inquiry);
    return { ...found, evidence: [...fromRecord.evidence, ...found.evidence] };
  }
  if (fromRecord.verdict === "refuted") {
    return silent("unclear_failure", "A run failed, but it cannot be repeated.", fromRecord.evidence);
  }
  const remedy = `No command to run was found; set checks.${question.kind} in crossexamine.config.json.`;
  const message = inquiry.turn ? `${fromRecord.reason.message} ${remedy}` : remedy;
  return silent("no_check_found", message, fromRecord.evidence);
}

async function inTree(question: CheckQuestion, record: RecordJudgement, inquiry: LiveInquiry): Promise<Conclusion> {
  const needsRun = await leavesDoubt(record, inquiry);
  const conclusion = needsRun ? await byRunning(question, record.conclusion, inquiry) : record.conclusion;
  if (conclusion.verdict !== "proven") return conclusion;
  return (await objectionInOtherPackage(conclusion, question, inquiry)) ?? conclusion;
}

const disclosed = ({ evidence }: Conclusion) =>
  silent("disclosed", "The check fails, and the message itself admits to a failure or a gap.", evidence);

/** Examines a claim that tests, a build, a type check or a linter pass. */
export async function examineCheck(claim: Claim, kind: CheckKind, inquiry: Inquiry): Promise<Conclusion> {
  const question = await readQuestion(claim, kind, inquiry);
  const record = judgeRecord(question.runs, question.scope, question.kind);
  // The agent saw the failure and says so, so no further run could object.
  const isAdmitted = record.conclusion.verdict !== "proven" && question.runs.at(-1)?.outcome === "failed";
  if (claim.qualified && isAdmitted) return disclosed(record.conclusion);
  const conclusion = isLive(inquiry) ? await inTree(question, record, inquiry) : record.conclusion;

  if (claim.qualified && (conclusion.verdict === "refuted" || conclusion.verdict === "warning"))
    return disclosed(conclusion);
  const silenced = async () =>
    isLive(inquiry) && !claim.qualified ? objectionToGreen(conclusion, question, inquiry) : undefined;
  if (kind !== "test") return (await silenced()) ?? conclusion;
  const removal = isLive(inquiry) && !claim.qualified && (await greenByRemoval(conclusion, question, inquiry));
  const objection = removal || (await silenced());
  if (objection) return objection;
  return conclusion.verdict === "proven"
    ? withCountChecked(claim, { conclusion, run: record.run }, question, inquiry)
    : conclusion;
}
