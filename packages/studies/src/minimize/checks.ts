import type { TrialEvidence } from "@crossexamine/core";
import { judgeFlip } from "@crossexamine/verifier";
import { lineAt } from "../shared/edits.ts";
import { allPass, errorOf, type KnownFailure } from "../shared/results.ts";
import type { Subject } from "../shared/subject.ts";
import { countFaults, type Parser, spanOf, statementOn } from "../shared/syntax.ts";
import { flipAgain, runsOfFlip, runTest } from "../shared/trials.ts";
import type { Draft } from "./search.ts";

/** The two tests of a draft. */
export interface Checks {
  original: Draft;
  /** At most one run on each side. It leaves enough of the budget for `refusalOf`. */
  holds(draft: Draft): Promise<boolean>;
  /** The whole flip check. Undefined if the draft passes it with the same failure. */
  refusalOf(draft: Draft): Promise<string | undefined>;
}

const redIn = ({ tests }: TrialEvidence) => tests.filter(({ status }) => status === "failed").map(({ name }) => name);

export function checksFor(subject: Subject, failure: KnownFailure, parse: Parser): Checks {
  const { meter, buggy, fixed, test, trials } = subject;
  const [{ path, content }, { location }, only] = [test, failure.error, [failure.name]];
  const statementAt = (text: string, line: number) => {
    const statement = statementOn(parse(path, text), text, line);
    return statement && spanOf(statement).start;
  };
  const faults = countFaults(parse(path, content), path);
  const redAnyway = new Set(trials.filter(({ side }) => side === "fixed").flatMap(redIn));
  let secondsPerRun = 0;

  /** Two assertions can fail with the same words, so the failure must also stay in its statement. */
  function failsAsBefore(trial: TrialEvidence, { text, anchor }: Draft): boolean {
    const error = errorOf(trial, failure.name);
    if (!failure.matches(error) || error.location?.path !== location?.path) return false;
    if (anchor === undefined || !error.location)
      return location?.path === path || error.location?.line === location?.line;
    return statementAt(text, error.location.line) === statementAt(text, lineAt(text, anchor));
  }

  return {
    original: { text: content, anchor: location?.path === path ? statementAt(content, location.line) : undefined },
    async holds(draft) {
      if (countFaults(parse(path, draft.text), path) > faults) return false;
      const reserve = runsOfFlip(subject) + 2;
      meter.require({ runs: reserve, seconds: reserve * secondsPerRun });
      const [started, candidate] = [Date.now(), { path, content: draft.text }];
      const before = await runTest(subject, { snapshot: buggy, test: candidate, only });
      secondsPerRun = (Date.now() - started) / 1000;
      if (!failsAsBefore(before, draft)) return false;
      // The whole file runs, so that no cut breaks a test that is still in it.
      const after = await runTest(subject, { snapshot: fixed, test: candidate, only: [] });
      return allPass(after, only) && redIn(after).every((name) => redAnyway.has(name));
    },
    async refusalOf(draft) {
      // An expectation may name a line, which the cuts move. The failure itself is compared instead.
      const expect = failure.error.kind === "timeout" ? "timeout" : undefined;
      const evidence = await flipAgain(subject, { test: { path, content: draft.text }, only, expect });
      const { flipped, reason } = judgeFlip(evidence);
      if (!flipped.includes(failure.name)) return reason.code;
      const onBuggy = evidence.filter((each) => each.type === "trial").filter(({ side }) => side === "buggy");
      // The disguise moves the product's lines.
      const isSame = onBuggy.every((trial) => trial.role === "disguised" || failsAsBefore(trial, draft));
      return isSame ? undefined : "another_failure";
    },
  };
}
