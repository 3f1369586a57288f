import { InputError } from "@crossexamine/core";
import type { CutKind } from "@crossexamine/ecosystems";
import { describeError } from "@crossexamine/verifier/internal";
import * as z from "zod/mini";
import { type KnownFailure, reproduce } from "../shared/results.ts";
import { type EditableSubject, openEditableSubject } from "../shared/subject.ts";

import { counted, figuresOf, short } from "../shared/wording.ts";
import { defineStudy, type StudySummary } from "../study.ts";
import { type Checks, checksFor } from "./checks.ts";

import { type Draft, shrink } from "./search.ts";
import { Minimized } from "./stored.ts";

/** Each step ends in one whole flip check. A cut may leave a declaration unused, so `statements` comes twice. */
const steps: { title: string; kinds: CutKind[] }[] = [
  { title: "Remove other tests and statements", kinds: ["tests", "statements", "blank lines"] },
  { title: "Remove items, inline values", kinds: ["items", "statements", "variables", "blank lines"] },
  { title: "Shrink literals", kinds: ["literals"] },
];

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

async function runSteps(subject: EditableSubject, failure: KnownFailure): Promise<Attempt[]> {
  const { meter, test, editor } = subject;
  const checks = checksFor(subject, failure);
  const [attempts, refused]: [Attempt[], Set<string>] = [[], new Set()];
  const cutsBy = (kind: CutKind) => (draft: Draft) =>
    editor.parse(test.path, draft.text).cuts(kind, { name: failure.name, anchor: draft.anchor });

  for (const [index, { title, kinds }] of steps.entries()) {
    const drafts: Draft[] = [];
    let draft = lastKept(attempts) ?? checks.original;
    const holds = (candidate: Draft) => {
      const lines = editor.linesOfCode((drafts.at(-1) ?? draft).text);
      meter.step(`${title} (${counted(lines, "line")})`, index, steps.length);
      return checks.holds(candidate);
    };
    await meter.until(async () => {
      for (const kind of kinds) draft = await shrink(draft, { cutsOf: cutsBy(kind), holds, refused, drafts });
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

function summaryOf(
  { test, meter, editor }: EditableSubject,
  { name, error }: KnownFailure,
  attempts: Attempt[],
): StudySummary {
  const kept = lastKept(attempts);
  const content = kept?.text ?? test.content;
  const [before, after] = [editor.linesOfCode(test.content), editor.linesOfCode(content)];
  const unchanged = meter.stoppedBy()
    ? "No smaller test was confirmed in time"
    : "No smaller test passes the flip check";
  const rows = attempts.map(({ step, draft, refusal }) => ({ step, lines: editor.linesOfCode(draft.text), refusal }));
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

function chosenTest({ flipped }: EditableSubject, wanted = ""): string {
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
  examples: ["3f9a", "3f9a --only 'empty cart' --out FILE"],
  budget: { runs: 200, seconds: 900 },
  options: z.object({ only: z.optional(z.string()) }),
  flags: [
    { usage: "--only <name>", description: "a part of the name of the test to keep (default: the first that flipped)" },
  ],
  outputs: [
    {
      name: "out",
      isCode: true,
      description: "also write the smaller test to this file",
      text: ({ data }) => Minimized.safeParse(data).data?.test.content,
    },
  ],
  async run(context, { only }) {
    const whole = await openEditableSubject(context);
    const subject = { ...whole, flipped: [chosenTest(whole, only)] };
    subject.meter.step("Reproducing the failure", 0, steps.length);
    const [failure] = await reproduce(subject);
    return summaryOf(subject, failure, await runSteps(subject, failure));
  },
});
