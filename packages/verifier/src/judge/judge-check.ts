import { type Evidence, type Facts, type RunEvidence, ruling } from "@crossexamine/core";
import { factsAbout } from "./facts.ts";
import { failuresOf, neverGotGoing, wasUnbuilt } from "./failures.ts";
import { type CheckRuling, doubt, judgeAgainstControl, refute, repeatedFailures } from "./judge-failure.ts";
import { judgeRun } from "./judge-run.ts";

const silence = (code: "could_not_run" | "trials_missing", message: string): CheckRuling => ({
  ...ruling("insufficient_evidence", code, message),
  failures: [],
});

const incomplete = () => silence("trials_missing", "The evidence lacks some of the runs that a verdict needs.");

function judgeFailure(subject: RunEvidence, runs: readonly RunEvidence[], facts: Facts): CheckRuling {
  const first = failuresOf(subject);
  if (!first.some((failure) => factsAbout(failure, facts))) {
    return doubt("fails_beyond_claim", "The check fails, but perhaps not in the part that the claim speaks of.", first);
  }

  const repeat = runs.find(({ role, tree }) => role === "repeat" && tree === subject.tree);
  if (!repeat) return incomplete();
  const failures = repeatedFailures(subject, repeat).filter((failure) => factsAbout(failure, facts));
  if (failures.length === 0) {
    return doubt("not_repeated", "The check failed, but by a timeout or crash, or not in the same way twice.", first);
  }

  const inRecord = failures.filter((failure) => factsAbout(failure, facts)?.inRecord);
  if (inRecord.length > 0) {
    return refute("same_failure_in_record", "The check fails, twice, as it did in the agent's own run.", inRecord);
  }

  const control = runs.find(({ role }) => role === "control");
  if (control) return judgeAgainstControl({ failures, subject, control, facts });
  return doubt("no_control", "The check fails, but no earlier state shows whether the sandbox is the cause.", failures);
}

/** Rules on the runs of one check. It looks at nothing but its arguments, so a stored Case can be judged again. */
export function judgeCheck(evidence: readonly Evidence[], facts: Facts = { failures: [] }): CheckRuling {
  const runs = evidence.filter((piece) => piece.type === "run");
  const subject = runs.find(({ role }) => role === "subject");
  if (!subject) return incomplete();
  const atOnce = judgeRun(subject);
  if (atOnce) return { ...atOnce, failures: [] };

  const { reading } = subject;
  if (wasUnbuilt(reading)) {
    return silence("could_not_run", `The check needs a build first. ${reading.obstacles.at(-1)?.line}`);
  }
  const judged = judgeFailure(subject, runs, facts);
  const { code } = judged.reason;
  const sparesChanges = code === "failed_before" || code === "fails_beyond_claim" || code === "no_control";
  // A failure that is plainly the sandbox's own is not worth a warning.
  return sparesChanges && neverGotGoing(reading)
    ? silence("could_not_run", `The check could not run in the sandbox: ${reading.obstacles[0]?.line}`)
    : judged;
}
