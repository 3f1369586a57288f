import type { TrialEvidence } from "@crossexamine/core";
import { judgeFlip } from "@crossexamine/verifier";
import { lineAt } from "../shared/edits.ts";
import { allPass, errorOf, type KnownFailure } from "../shared/results.ts";
import type { EditableSubject } from "../shared/subject.ts";
import { flipAgain, runsOfFlip, runTest } from "../shared/trials.ts";
import type { Draft } from "./search.ts";

/** The two tests of a draft. */
export interface Checks {
  original: Draft;
  /** Runs the draft at most once on each side, and leaves enough of the budget for `refusalOf`. */
  holds(draft: Draft): Promise<boolean>;
  /** Runs the whole flip check. There is no refusal if the draft passes it with the same failure. */
  refusalOf(draft: Draft): Promise<string | undefined>;
}

const redIn = ({ tests }: TrialEvidence) => tests.filter(({ status }) => status === "failed").map(({ name }) => name);

export function checksFor(subject: EditableSubject, failure: KnownFailure): Checks {
  const { meter, buggy, fixed, test, trials, editor } = subject;
  const [{ path, content }, { location }, only] = [test, failure.error, [failure.name]];
  const statementAt = (text: string, line: number) => editor.parse(path, text).statementOn(line)?.start;
  const faults = editor.parse(path, content).faults();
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
      if (editor.parse(path, draft.text).faults() > faults) return false;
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
      // A disguised run moves the product's lines, so the place of its failure cannot be compared.
      const isSame = onBuggy.every((trial) => trial.role === "disguised" || failsAsBefore(trial, draft));
      return isSame ? undefined : "another_failure";
    },
  };
}
