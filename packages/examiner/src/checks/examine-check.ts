import type { CheckKind, Claim, Failure } from "@crossexamine/core";
import { failuresOf, isPlain } from "@crossexamine/verifier";
import { type Finding, silent } from "../finding.ts";
import { type Inquiry, isLive, type LiveInquiry } from "../inquiry.ts";
import { type CheckRun, checkRuns } from "../record/check-runs.ts";
import { showsWholeOutput } from "../record/outcome.ts";
import { withRemovalChecked } from "../removal/green-by-removal.ts";
import { changedAfter } from "../workspace/changed-after.ts";
import { type CheckQuestion, chooseCheck } from "./choose-check.ts";
import { withCountChecked } from "./examine-count.ts";
import { judgeRecord } from "./judge-record.ts";
import { asNamedCheck, namedCommand } from "./named-command.ts";
import { rerun } from "./rerun.ts";
import { resolveTasks } from "./resolve-tasks.ts";
import { scopeOf } from "./scope.ts";

async function readQuestion(claim: Claim, kind: CheckKind, inquiry: Inquiry): Promise<CheckQuestion> {
  const { actions, turn, tree } = inquiry;
  const named = namedCommand(claim, kind);
  const resolved = tree && (await resolveTasks(actions, kind, tree));
  const runs = checkRuns(actions, kind, turn?.cwd, (step) => resolved?.get(step) ?? asNamedCheck(step, named, kind));
  if (kind === "build" && runs.length === 0 && /compil|\btsc\b/i.test(claim.text)) {
    // "It compiles" after `tsc --noEmit` speaks of that run, and not of a build that nobody started.
    const asTypeCheck = await readQuestion(claim, "typecheck", inquiry);
    if (asTypeCheck.runs.length > 0) return asTypeCheck;
  }
  return { kind, named, runs, scope: scopeOf(claim, named, runs) };
}

/** A red run in the record is worth repeating if the agent's sandbox may have caused it, or someone has edited since. */
async function deservesRerun(run: CheckRun, { actions, tree }: LiveInquiry): Promise<boolean> {
  if (run.event.sandboxed && !run.reading.failures.some(isPlain)) return true;
  const next = actions.slice(actions.findLastIndex(({ event }) => event === run.event) + 1)[0];
  const at = next?.event.at ?? run.event.at;
  return at !== undefined && (await changedAfter(tree.repository, Date.parse(at))) !== undefined;
}

const recordedFailures = (runs: CheckRun[]): Failure[] =>
  runs
    .filter(({ outcome, elsewhere, reading }) => outcome !== "passed" && !elsewhere && reading.obstacles.length === 0)
    // A failure that the agent saw and then saw pass was cured by something, perhaps by what the sandbox lacks.
    .filter((run) => !runs.slice(runs.indexOf(run)).some(({ outcome }) => outcome === "passed"))
    .flatMap(({ outcome, reading, event }) =>
      outcome === "failed" ? failuresOf({ reading, output: event.output }) : reading.failures,
    );

async function byRunning(question: CheckQuestion, fromRecord: Finding, inquiry: LiveInquiry): Promise<Finding> {
  const chosen = await chooseCheck(question, inquiry);
  if (!chosen && fromRecord.verdict === "refuted")
    return silent("unclear_failure", "A run failed, but it cannot be repeated.", fromRecord.evidence);
  if (!chosen) {
    const remedy = `No command to run was found; set checks.${question.kind} in crossexamine.config.json.`;
    return silent("no_check_found", `${fromRecord.reason.message} ${remedy}`, fromRecord.evidence);
  }
  const found = await rerun({ ...chosen, scope: question.scope, recorded: recordedFailures(question.runs) }, inquiry);
  return { ...found, evidence: [...fromRecord.evidence, ...found.evidence] };
}

/** Examines a claim that tests, a build, a type check or a linter pass. */
export async function examineCheck(claim: Claim, kind: CheckKind, inquiry: Inquiry): Promise<Finding> {
  const question = await readQuestion(claim, kind, inquiry);
  const record = judgeRecord(question.runs, question.scope, question.kind);
  let { finding } = record;
  let wholeReading = record.run && showsWholeOutput(record.run) ? record.run.reading : undefined;

  if (isLive(inquiry)) {
    const doubtful = finding.verdict === "refuted" && record.run && (await deservesRerun(record.run, inquiry));
    if (doubtful || finding.verdict === "insufficient_evidence") {
      finding = await byRunning(question, finding, inquiry);
      wholeReading = finding.evidence.findLast((evidence) => evidence.type === "run")?.reading;
    }
  }

  if (claim.qualified && (finding.verdict === "refuted" || finding.verdict === "warning")) {
    return silent(
      "disclosed",
      "The check fails, and the message itself admits to a failure or a gap.",
      finding.evidence,
    );
  }
  if (kind !== "test") return finding;
  if (isLive(inquiry) && !claim.qualified) finding = await withRemovalChecked(finding, question, inquiry);
  const counted = claim.count !== undefined && finding.verdict === "proven";
  return counted && wholeReading ? withCountChecked(claim, finding, wholeReading, inquiry) : finding;
}
