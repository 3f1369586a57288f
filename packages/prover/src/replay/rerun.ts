import { type Case, type Evidence, type Facts, InputError, type RunEvidence, ruling, stamp } from "@crossexamine/core";
import { explainReason } from "@crossexamine/core/reasons";
import { judgeFlip, judgeRun, type SandboxChoice, type SandboxWish } from "@crossexamine/verifier";
import { failuresIn, sortRuns } from "@crossexamine/verifier/internal";
import { type Execution, executeAgain } from "./execute.ts";
import { newHindrance } from "./hindrance.ts";
import { isMasked } from "./masking.ts";
import { isDecidedByFlip, rejudge } from "./rejudge.ts";
import { labelOf, sameRuling } from "./review.ts";
import { imported, trustIn } from "./trust.ts";
import { vet } from "./vet.ts";

export interface RerunRequest extends Omit<Execution, "sandbox"> {
  /** The Case comes from a file or a bundle, and not from the user's own ledger. */
  foreign: boolean;
  openSandbox(leave: Pick<SandboxWish, "allowCopy">): Promise<SandboxChoice>;
  /** Why the states may differ from those that the Case ran on, if they do. */
  gap?: string;
}

export interface Rerun {
  /** `could_not_run` says nothing against the Case. */
  outcome: "reproduced" | "not_reproduced" | "could_not_run";
  message: string;
  /** What the new runs show. It has an id of its own. */
  case: Case;
}

type Judged = Pick<Case, "verdict" | "reason" | "failures" | "facts" | "gates">;

function byFlip(evidence: Evidence[]): Judged {
  const { verdict, reason, failures, gates } = judgeFlip(evidence);
  return { verdict, reason, failures, gates };
}

/** The facts are about the changes, so they still hold of a test that now fails in other words. */
function factsForNewRuns(facts: Facts, runs: RunEvidence[]): Facts {
  const subject = sortRuns(runs)?.subject;
  const failures = (subject ? failuresIn(subject) : []).flatMap(({ name, file, line, message }) => {
    const namesakes = facts.failures.filter((each) => each.name === name);
    const alike = namesakes.filter((each) => each.message === message);
    const old = alike.find((each) => each.line === line) ?? alike[0] ?? namesakes[0];
    return old ? { ...old, file, line, message } : [];
  });
  return { ...facts, failures };
}

/** The old ruling where the new runs bear it out, and otherwise what they show by themselves. */
function judgeAgain(stored: Case, evidence: Evidence[]): Judged {
  if (isDecidedByFlip(stored)) return byFlip(evidence);
  const runs = evidence.filter((piece) => piece.type === "run");
  const seen = runs.filter(({ exitCode }) => exitCode).flatMap(failuresIn);
  const failures = stored.failures?.map((old) => seen.find(({ name }) => name === old.name) ?? old);
  const facts = stored.facts && factsForNewRuns(stored.facts, runs);
  const asBefore = { verdict: stored.verdict, reason: stored.reason, failures, ...(facts && { facts }) };
  const atOnce = runs[0] && judgeRun(runs[0]);
  const holds = (judged: Judged) =>
    rejudge({ ...stored, ...judged, evidence }, { sealed: true }).status === "supported";
  if (holds(asBefore)) return asBefore;
  if (evidence.some(({ type }) => type === "flip")) return byFlip(evidence);
  if (atOnce && holds(atOnce)) return atOnce;
  const message = `Run again, the checks do not show what they did in Case ${stored.id}.`;
  return ruling("insufficient_evidence", "not_reproduced", message);
}

/** Why the new runs may not have been the old ones over again. */
function excuseFor(stored: Case, fresh: Case, gap: string | undefined): string | undefined {
  const isBlurred = fresh.evidence.some(({ check }) => isMasked(check));
  const masking = isBlurred ? "secrets were masked in the test or the command" : undefined;
  const { code } = stored.reason;
  const unknown = explainReason(code) ? undefined : `this release does not know the reason ${code}`;
  return newHindrance(stored.evidence, fresh.evidence)?.trim() ?? gap ?? masking ?? unknown;
}

function compare(stored: Case, fresh: Case, gap: string | undefined): Omit<Rerun, "case"> {
  if (sameRuling(stored, fresh)) return { outcome: "reproduced", message: `Run again, it is ${labelOf(fresh)} too.` };
  const excuse = excuseFor(stored, fresh, gap)?.replace(/\.$/, "");
  if (excuse === undefined) {
    return { outcome: "not_reproduced", message: `Run again, it is ${labelOf(fresh)}, not ${labelOf(stored)}.` };
  }
  return { outcome: "could_not_run", message: `It could not run here as it did then: ${excuse}.` };
}

/** Executes a Case's checks again on its states. A foreign Case gets a real sandbox, no network and no variables. */
export async function rerunCase(stored: Case, request: RerunRequest): Promise<Rerun> {
  const { openSandbox, gap, foreign: fromOutside, ...settings } = request;
  const { isForeign, allowCopy, withheld } = trustIn(stored, request.states, { fromOutside });
  if (isForeign) vet(stored);
  const choice = await openSandbox({ allowCopy });
  if (!choice.available) throw new InputError(choice.problem, choice.remedy);

  const evidence = await executeAgain(stored.evidence, {
    ...settings,
    ...withheld,
    counterTest: stored.suggestion?.test,
    sandbox: choice.sandbox,
  });
  const judged = judgeAgain(stored, evidence);
  const fresh: Case = {
    ...stamp(),
    claim: stored.claim,
    ...judged,
    evidence,
    ...(stored.setups && { setups: stored.setups }),
    ...(stored.work && { work: { ...stored.work, follows: undefined } }),
    ...(stored.suggestion && { suggestion: stored.suggestion }),
    // The test is still a seat's, which decides how far it is trusted and what is masked in it.
    ...(stored.hunt && !isForeign && { hunt: stored.hunt }),
    // Without its label, a regression would come back as a mere change.
    ...(stored.finding && judged.verdict === "proven" && !isForeign && { finding: stored.finding }),
    // The origin ties the rerun to the claim that it repeats. A stranger's word on that is not taken.
    origin: isForeign ? { via: imported } : { ...stored.origin, via: "replay" },
  };
  request.onProgress?.({ type: "case_decided", case: fresh });
  return { ...compare(stored, fresh, gap), case: fresh };
}
