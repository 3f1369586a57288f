import { InputError } from "@crossexamine/core";
import { describeError } from "@crossexamine/verifier/internal";
import * as z from "zod/mini";
import { type KnownFailure, reproduce } from "../shared/results.ts";
import { openParsedSubject, type Subject } from "../shared/subject.ts";
import { parserFor } from "../shared/syntax.ts";
import { linesOfCode } from "../shared/test-declarations.ts";
import { counted, figuresOf, short } from "../shared/wording.ts";
import { defineStudy, type Findings } from "../study.ts";
import { type Checks, checksFor } from "./checks.ts";
import { mentionsIn } from "./names.ts";
import { type Reducer, steps } from "./reducers.ts";
import { type Draft, shrink } from "./search.ts";
import { Minimized } from "./stored.ts";

/** A draft that faced the whole flip check. */
interface Attempt {
  step: string;
  draft: Draft;
  refusal?: string;
}

/** Checks the last draft and, if it is refused, ever earlier ones. */
async function confirm(step: string, drafts: Draft[], checks: Checks, attempts: Attempt[]): Promise<void> {
  const draft = drafts.at(-1);
  if (!draft) return;
  const refusal = await checks.refusalOf(draft);
  attempts.push({ step, draft, refusal });
  if (refusal) await confirm(step, drafts.slice(0, drafts.length >> 1), checks, attempts);
}

const lastKept = (attempts: Attempt[]) => attempts.findLast(({ refusal }) => !refusal)?.draft;

async function runSteps(subject: Subject, failure: KnownFailure): Promise<Attempt[]> {
  const { meter, test } = subject;
  const parse = await parserFor(test.path);
  const checks = checksFor(subject, failure, parse);
  const [attempts, refused]: [Attempt[], Set<string>] = [[], new Set()];
  const cutsBy = (reducer: Reducer) => (draft: Draft) => {
    const root = parse(test.path, draft.text);
    return reducer({ ...draft, root, mentions: mentionsIn(root, test.path), name: failure.name });
  };

  for (const [index, { title, reducers }] of steps.entries()) {
    const drafts: Draft[] = [];
    let draft = lastKept(attempts) ?? checks.original;
    const holds = (candidate: Draft) => {
      meter.step(`${title} (${counted(linesOfCode((drafts.at(-1) ?? draft).text), "line")})`, index, steps.length);
      return checks.holds(candidate);
    };
    await meter.until(async () => {
      for (const reducer of reducers) draft = await shrink(draft, { cutsOf: cutsBy(reducer), holds, refused, drafts });
    });
    if (drafts.length > 0) meter.step(`${title}: the whole flip check`, index + 1, steps.length);
    await meter.until(() => confirm(title, drafts, checks, attempts));
    if (meter.stoppedBy()) return attempts;
  }

  // A test that the cuts made flaky may pass one flip check by luck. If it is refused now, the step before stands.
  for (let draft = lastKept(attempts); draft; draft = lastKept(attempts)) {
    meter.step("Checking the result once more", steps.length, steps.length);
    const refusal = await meter.until(() => checks.refusalOf(draft));
    if (!refusal) break;
    for (const attempt of attempts) if (attempt.draft === draft) attempt.refusal = refusal;
  }
  return attempts;
}

function findingsOf({ test, meter }: Subject, { name, error }: KnownFailure, attempts: Attempt[]): Findings {
  const kept = lastKept(attempts);
  const content = kept?.text ?? test.content;
  const [before, after] = [linesOfCode(test.content), linesOfCode(content)];
  const unchanged = meter.stoppedBy()
    ? "No smaller test was confirmed in time"
    : "No smaller test passes the flip check";
  const rows = attempts.map(({ step, draft, refusal }) => ({ step, lines: linesOfCode(draft.text), refusal }));
  return {
    headline: kept
      ? `The test shrinks from ${before} to ${counted(after, "line")} of code, and still proves the same failure.`
      : `${unchanged}, so it stays at ${counted(before, "line")} of code.`,
    figures: figuresOf({
      Test: name,
      Failure: short(describeError(error)),
      Characters: `${test.content.length} → ${content.length}`,
    }),
    tables: [
      {
        title: "Steps",
        columns: ["Step", "Lines", "Flip check"],
        rows: rows.map(({ step, lines, refusal }) => [step, String(lines), refusal ? `refused: ${refusal}` : "passed"]),
      },
    ],
    listings: kept ? [{ title: test.path, text: content }] : [],
    data: {
      testName: name,
      verified: !!kept,
      test: kept && { path: test.path, content },
      linesBefore: before,
      linesAfter: after,
      steps: rows,
    },
  };
}

function chosenTest({ flipped }: Subject, wanted = ""): string {
  const name = flipped.find((each) => each === wanted) ?? flipped.find((each) => each.includes(wanted));
  if (name !== undefined) return name;
  throw new InputError(
    `No test that flipped has "${wanted}" in its name`,
    `Choose among: ${short(flipped.join("; "), 500)}.`,
  );
}

export const minimize = defineStudy({
  name: "minimize",
  summary: "the smallest test that still proves the same failure",
  description:
    "Removes tests, statements and items, inlines values and shrinks literals. A step is kept only if it passes the " +
    "whole flip check with the same error in the same place. The Case keeps its original test.",
  examples: ["3f9a", "3f9a --only 'empty cart' --out tests/test_small.py"],
  budget: { runs: 200, seconds: 900 },
  options: z.object({ only: z.optional(z.string()) }),
  flags: [
    { usage: "--only <name>", description: "a part of the name of the test to keep (default: the first that flipped)" },
  ],
  outputs: [
    {
      name: "out",
      description: "also write the smaller test to this file",
      text: ({ data }) => Minimized.safeParse(data).data?.test.content,
    },
  ],
  async run(context, { only }) {
    const whole = await openParsedSubject(context);
    const subject = { ...whole, flipped: [chosenTest(whole, only)] };
    subject.meter.step("Reproducing the failure", 0, steps.length);
    const [failure] = await reproduce(subject);
    return findingsOf(subject, failure, await runSteps(subject, failure));
  },
});
