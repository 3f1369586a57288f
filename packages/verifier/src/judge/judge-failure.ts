import {
  type Facts,
  type Failure,
  type KnownRuling,
  type ReasonFor,
  type RunEvidence,
  ruling,
} from "@crossexamine/core";
import { factsAbout } from "./facts.ts";
import { canRefute, failuresOf, isPlain, sameFailure, testsRun } from "./failures.ts";
import { judgeRun } from "./judge-run.ts";

export interface CheckRuling extends KnownRuling {
  /** The failures that the ruling rests on. */
  failures: Failure[];
}

export const doubt = (code: ReasonFor<"warning">, message: string, failures: Failure[]): CheckRuling => ({
  ...ruling("warning", code, message),
  failures,
});

export const refute = (code: ReasonFor<"refuted">, message: string, failures: Failure[]): CheckRuling => ({
  ...ruling("refuted", code, message),
  failures,
});

/** The failures of `subject` that came again in `repeat` and could refute a claim. */
export function repeatedFailures(subject: RunEvidence, repeat: RunEvidence): Failure[] {
  if (judgeRun(repeat)) return [];
  const again = failuresOf(repeat);
  return failuresOf(subject).filter(
    (failure) => canRefute(failure) && again.some((other) => sameFailure(failure, other)),
  );
}

/** Those of the failures that the control does not have. */
export function failuresNewSince(control: RunEvidence, failures: Failure[]): Failure[] {
  const before = control.exitCode === 0 ? [] : failuresOf(control);
  return failures.filter((failure) => !before.some((other) => sameFailure(failure, other)));
}

interface ControlledFailure {
  /** Failures that repeated. */
  failures: Failure[];
  subject: RunEvidence;
  /** The same check in the same sandbox, without the changes. */
  control: RunEvidence;
  facts: Facts;
}

/** A red control that did not compile, or stopped at its first failure, says nothing about the tests after that. */
function reachedEveryTest(control: RunEvidence, subject: RunEvidence): boolean {
  const { summaries, failures } = control.reading;
  const stoppedShort = failures.some(({ cause }) => cause === "compile" || cause === "crash");
  return summaries.length > 0 && !stoppedShort && testsRun(control.reading) >= testsRun(subject.reading);
}

/** Whether the control, which did not show this failure, would have shown it if the sandbox were the cause. */
function belongsToChanges(failure: Failure, { subject, control, facts }: ControlledFailure): boolean {
  if (factsAbout(failure, facts)?.isNewTest) return isPlain(failure);
  if (control.exitCode === 0 || failure.cause === "compile") return true;
  if (control.reading.obstacles.length > 0) return false;
  const failedOtherwise = failuresOf(control).some(({ name }) => name === failure.name);
  // Output that no reader knows has no names, and may differ between two runs for any reason.
  if (failedOtherwise) return failure.name !== "" || isPlain(failure);
  return isPlain(failure) && reachedEveryTest(control, subject);
}

/** Decides whether failures belong to the agent's changes or may be the sandbox's doing. */
export function judgeAgainstControl(compared: ControlledFailure): CheckRuling {
  const { failures, subject, control, facts } = compared;
  if (control.ending !== "exited") {
    return doubt("no_control", "The check fails, but the control run without the changes did not finish.", failures);
  }

  const fresh = failuresNewSince(control, failures);
  if (fresh.length === 0) {
    const message = "The check fails in the same way without the changes, so the sandbox may be the cause.";
    return doubt("failed_before", message, failures);
  }

  // A green control shows that the obstacles which it printed too do no harm.
  const harmless = new Set(control.exitCode === 0 ? control.reading.obstacles.map(({ kind }) => kind) : []);
  const obstacle = subject.reading.obstacles.find(({ kind }) => !harmless.has(kind))?.line;
  const lacking = (failure: Failure) => obstacle ?? factsAbout(failure, facts)?.resource;
  const unhindered = fresh.filter((failure) => lacking(failure) === undefined);
  if (unhindered.length === 0) {
    const [sign] = fresh.map(lacking);
    return doubt(
      "missing_resource",
      `The check fails, but it may need something that the sandbox lacks: ${sign}`,
      fresh,
    );
  }

  const blamed = unhindered.filter((failure) => belongsToChanges(failure, compared));
  if (blamed.length === 0) {
    const message = "The check fails, but the control run says nothing about this failure.";
    return doubt("uncontrolled_failure", message, unhindered);
  }
  if (blamed.every((failure) => factsAbout(failure, facts)?.isNewTest))
    return refute("new_test_fails", "A test written in this turn fails, twice.", blamed);
  return control.exitCode === 0
    ? refute("new_failure", "The check fails, twice, and passes without the changes.", blamed)
    : refute("changed_failure", "The check fails, twice, and the changes have altered how it fails.", blamed);
}
