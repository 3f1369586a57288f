import { type Failure, type ReasonFor, type RunEvidence, ruling } from "@crossexamine/core";
import { runsCode } from "@crossexamine/core/internal";
import type { Earlier } from "./earlier.ts";
import { afterRecord, againstControl, ofSteadyCheck } from "./enough.ts";
import { factsAbout } from "./failures.ts";
import { connectionIn, isQuiet, lackOfCompiler } from "./hindrance.ts";
import { judgeAgainstControl, judgeByItself, judgeRecorded, judgeTimeout, type Trial } from "./repeats.ts";
import { failuresIn } from "./runs.ts";
import { doubt, failedBefore, hangs, lacking, type Standing, uncontrolled, unfinished } from "./standing.ts";

const refutations = {
  same_failure_in_record: "The check fails as it did in the agent's own run.",
  new_failure: "The check fails every time, and passes without the changes.",
  changed_failure: "The check fails every time, and the changes have altered how it fails.",
  new_test_fails: "A test written in this turn fails every time.",
  still_fails: "A test fails every time, as it did before the changes, and the sandbox is not the cause.",
} satisfies Partial<Record<ReasonFor<"refuted">, string>>;

const refute = (code: keyof typeof refutations): Standing => ruling("refuted", code, refutations[code]);

/** Compilers, linters and formatters give the same result each time, so one run on each side is enough. */
function judgeDiagnostic(trial: Trial, control: RunEvidence, { someAreGone }: Earlier): Standing | undefined {
  const { failure, subject, facts } = trial;
  const lack = lackOfCompiler(failure, subject, control, facts);
  if (lack) return lacking(lack);
  // Mending one error lets a compiler get further, to errors that were there all along.
  const { onChangedLine, fileChange } = factsAbout(failure, facts) ?? {};
  const mayHaveBeenHidden = someAreGone && !onChangedLine && fileChange !== "added";
  return mayHaveBeenHidden && facts.question === "unbroken" ? uncontrolled : undefined;
}

/** A failure that the control has too breaks nothing, but a claim that the check passes may still be false. */
function judgeOld(trial: Trial, control: RunEvidence, before: Failure): Standing {
  const { failure, subject, facts } = trial;
  const { examined, resource, resourceOfTest } = factsAbout(failure, facts) ?? {};
  const hasChanged = before.message !== failure.message;
  if (facts.question === "unbroken" || !examined || resource || resourceOfTest) return failedBefore;
  if (failure.cause === "compile") {
    return hasChanged && !lackOfCompiler(failure, subject, control, facts) ? refute("changed_failure") : failedBefore;
  }
  // An exception on both sides is how a missing tool or file usually looks.
  if (failure.cause !== "assertion" || !runsCode(subject.check) || !isQuiet(subject, facts)) return failedBefore;
  const open = judgeByItself(trial);
  return open ? { ...failedBefore, wanted: open.wanted } : refute(hasChanged ? "changed_failure" : "still_fails");
}

function judgeNew(trial: Trial, control: RunEvidence, earlier: Earlier): Standing {
  const { failure, subject, facts } = trial;
  const { examined, resource, isNewTest } = factsAbout(failure, facts) ?? {};
  const lack = resource ?? (failure.cause === "compile" ? undefined : connectionIn(failure, subject));
  if (lack) return lacking(lack);
  if (!examined) return unfinished;
  const blamed = refute(isNewTest ? "new_test_fails" : control.exitCode === 0 ? "new_failure" : "changed_failure");
  if (control.only && !isNewTest) blamed.reason.message = "A test fails every time, and passes without the changes.";
  if (failure.cause === "compile") return judgeDiagnostic(trial, control, earlier) ?? blamed;
  if (!isNewTest) {
    return judgeAgainstControl(trial, control, runsCode(subject.check) ? againstControl : ofSteadyCheck) ?? blamed;
  }
  const hasOldCause =
    failure.cause !== "assertion" && failuresIn(control).some((old) => old.message === failure.message);
  return hasOldCause ? uncontrolled : (judgeByItself(trial) ?? blamed);
}

/** What the runs and the facts say about one failure, and which run would say more. */
export function judgeFailure(trial: Trial, earlier: Earlier): Standing {
  const { failure, control, facts } = trial;
  const before = earlier.counterparts.get(failure);
  if (failure.cause === "timeout") {
    if (before) return failedBefore;
    const isComparable = facts.question === "unbroken" && control?.ending === "exited" && isQuiet(trial.subject, facts);
    const open = isComparable ? judgeTimeout(trial, control) : unfinished;
    if (!open) return hangs;
    return { ...doubt("not_repeated", "The check failed, but only by a timeout."), wanted: open.wanted };
  }
  if (facts.question !== "unbroken" && factsAbout(failure, facts)?.inRecord) {
    const open = failure.cause === "compile" ? undefined : judgeRecorded(trial, afterRecord);
    return open ?? refute("same_failure_in_record");
  }
  if (!control) {
    return doubt("no_control", "The check fails, but no earlier state shows whether the sandbox is the cause.");
  }
  if (control.ending !== "exited") {
    return doubt("no_control", "The check fails, but the control run without the changes did not finish.");
  }
  return before ? judgeOld(trial, control, before) : judgeNew(trial, control, earlier);
}
