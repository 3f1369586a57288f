import {
  type Case,
  type CheckKind,
  type Claim,
  type ClaimKind,
  claimKindOfCheck,
  type Evidence,
  hasReason,
  isCheckKind,
} from "@crossexamine/core";
import { explainReason } from "@crossexamine/core/reasons";
import { failuresOf, readOutput } from "@crossexamine/verifier";
import { isMasked } from "./masking.ts";
import { labelOf, maskedAway, type Review, type ReviewOptions, reviewOf, undecided } from "./review.ts";
import { ruleFor } from "./rules/index.ts";
import { evidenceOf, type Rule } from "./rules/rule.ts";

/** "It compiles" may be settled by a type check. */
const settles = (check: CheckKind, claim: ClaimKind) =>
  claimKindOfCheck[check] === claim || (check === "typecheck" && claim === "build_passes");

function isAbout({ kind, path }: Claim, piece: Evidence): boolean {
  switch (piece.type) {
    case "run":
      if (kind === "command_runs" || kind === "work_done" || kind === "failure_is_old") return true;
      if (kind === "no_regressions") return piece.check.kind === "test";
      return isCheckKind(piece.check.kind) && settles(piece.check.kind, kind);
    case "recorded":
      return piece.check.kind
        ? kind === "work_done" || settles(piece.check.kind, kind)
        : kind === "committed" || kind === "pushed" || kind === "hooks_passed";
    case "path": {
      const kindChecked = piece.check.expect === "present" ? "file_created" : "file_deleted";
      return kind === "tests_added" || ((kind === kindChecked || kind === "file_updated") && path === piece.check.path);
    }
    case "git":
      // Work that was never committed was not pushed either.
      return kind === piece.check.expect || kind === "pushed";
    default:
      return true;
  }
}

/** Only a log that is whole and unmasked reads today as it did then. */
function misreadLogs(stored: Case): string[] {
  const misread = evidenceOf(stored, "run").some(({ output, reading }) => {
    if (isMasked(output) || output.includes(" characters left out …]")) return false;
    const [then, now] = [reading, readOutput(output)].map(({ summaries }) => summaries.map(({ outcome }) => outcome));
    return String(then) !== String(now);
  });
  return misread ? ["A run's log does not say what the Case has read from it."] : [];
}

function reviewByRule(stored: Case, rule: Rule, { sealed }: ReviewOptions): Review {
  const limits = rule.unstored ? [`The verdict also rested on what a Case does not store: ${rule.unstored}.`] : [];
  if (rule.limit) limits.push(rule.limit(stored));
  if (sealed) return reviewOf([], limits);
  const wording = rule.wording?.(stored);
  if (wording === undefined) limits.push("The reason's code was checked, but not its wording.");
  const isReworded = wording !== undefined && wording !== stored.reason.message && !isMasked(stored.reason);
  return reviewOf(
    [...(isReworded ? [`The evidence gives another reason: ${wording}`] : []), ...misreadLogs(stored)],
    limits,
  );
}

function reviewWithoutRule(stored: Case): Review {
  if (stored.evidence.length === 0) return undecided("A Case does not store what this warning rested on.");
  // A replay keeps the evidence of a Case whose verdict it withdraws.
  if (hasReason(stored, "not_supported")) return undecided("The Case's verdict was withdrawn by an earlier replay.");
  return reviewOf([`The Case says ${labelOf(stored)}, but it holds evidence, and that reason comes with none.`]);
}

/** For a Case that no single judge decided: whether its evidence shows what its reason needs. */
export function reviewExamined(stored: Case, options: ReviewOptions): Review {
  const { verdict, reason, evidence, claim } = stored;
  const says = `The Case says ${labelOf(stored)}`;
  const foreign = evidence.find((piece) => !isAbout(claim, piece));
  if (foreign) return reviewOf([`The Case's ${foreign.type} evidence is about something else than its claim.`]);

  if (!explainReason(reason.code)?.verdicts.includes(verdict)) {
    return reviewOf([`${says}, but that reason never leads to that verdict.`]);
  }
  const decides = verdict === "proven" || verdict === "refuted" || verdict === "warning";
  if (!decides && evidence.length === 0) return undecided("The Case decides nothing, and holds no evidence to judge.");
  const rule = ruleFor(stored);
  if (!rule) return reviewWithoutRule(stored);

  if (rule.holds(stored)) return reviewByRule(stored, rule, options);
  const failures = evidenceOf(stored, "run").flatMap((run) => (run.exitCode ? failuresOf(run) : []));
  if (rule.comparesFailures && failures.length > 0 && isMasked([failures, stored.failures])) return maskedAway;
  return reviewOf([`${says}. That needs ${rule.needs}, which its evidence does not show.`]);
}
