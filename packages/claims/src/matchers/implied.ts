import { type Clause, splitClauses } from "../reading/clauses.ts";
import type { Prose } from "../reading/inline.ts";
import { kindsOfCommand } from "../vocabulary/commands.ts";
import { isScript } from "../vocabulary/scripts.ts";
import { spanOf } from "./check-details.ts";
import { otherListItem } from "./coordination.ts";
import type { Draft } from "./matcher.ts";
import { readSubject } from "./subject.ts";
import { readVerdict, type Verdict } from "./verdict.ts";

const nothingFailed = /^(?:0 fail|\d+ skip)\w*(?:$| across | in \d)/;

export function anyTests(): Draft {
  return { kind: "tests_pass", scope: { breadth: "unstated" } };
}

/** The checks in brackets after a general verdict: "All checks pass (lint, tests)". */
export function itemised({ standIn, word }: Verdict, { asides }: Clause, prose: Prose): Draft[] {
  if (!standIn || !/checks|gates|hook|everything|^all$|‹/i.test(standIn) || !/pass|green/i.test(word)) return [];
  const items = asides.flatMap(splitClauses);
  const subjects = items.map(({ text }) => readVerdict(text, prose)?.checks ?? readSubject(text, prose));
  const isList = items.every(
    ({ text }, index) => subjects[index]?.length || otherListItem.test(text) || /^0 /.test(text),
  );
  return isList ? subjects.flat() : [];
}

/** A runner's last line: "34 pass, 0 fail", or "118 passed in 2.3s". */
export function isRunnerSummary({ standIn = "", tail }: Verdict, next: Clause | undefined): boolean {
  return /^[\d,]+$/.test(standIn) && (/^ in [\d.]+ ?m?s\b/.test(tail) || nothingFailed.test(next?.text ?? ""));
}

/** The tests that a general verdict points to: "`make check` passes: 40 tests", "All pass with `pytest`". */
export function implied(
  { standIn, word, tail }: Verdict,
  waiting: Draft[],
  next: Clause | undefined,
  prose: Prose,
): Draft[] {
  if (standIn === undefined || waiting.length > 0 || !/pass|green/i.test(word)) return [];
  const countsTests = [tail, next?.joint === "label" ? next.text : ""].some((text) => /\d tests$/.test(text));
  const runsTests = /^all$/i.test(standIn) && kindsOfCommand(spanOf(tail.trim(), prose)).includes("tests_pass");
  return runsTests || (countsTests && isScript(spanOf(standIn, prose))) ? [anyTests()] : [];
}
