import type { TestError } from "@crossexamine/core";
import * as z from "zod/mini";
import { storedMinimum } from "../minimize/stored.ts";
import { defaultMutants, tally } from "../mutants/results.ts";
import { measureMutation } from "../mutation/measure.ts";
import { errorOf } from "../shared/results.ts";
import type { Subject } from "../shared/subject.ts";
import { parserFor } from "../shared/syntax.ts";
import { declarationsIn, isPartOf, linesOfCode } from "../shared/test-declarations.ts";
import { counted } from "../shared/wording.ts";
import type { Lab } from "../study.ts";
import { framesBetween } from "./nearness.ts";

/** `value` lies between 0 and 1, and is absent if the part could not be measured. `basis` says what it rests on. */
export interface Reading {
  value?: number;
  basis: string;
}

export interface Part {
  name: string;
  weight: number;
  read(subject: Subject, lab: Lab): Promise<Reading>;
}

const StoredScore = z.object({ killed: z.int(), survived: z.int() });

async function mutationScore(subject: Subject, { ledger }: Lab): Promise<Reading> {
  const earlier = ledger?.studies({ caseId: subject.stored.id, name: "mutation" }).find(({ stoppedBy }) => !stoppedBy);
  const stored = StoredScore.safeParse(earlier?.data).data;
  const { killed, survived } = stored ?? tally((await measureMutation(subject, "lines", defaultMutants))?.tried ?? []);
  if (killed + survived === 0) return { basis: "no mutant could be judged" };
  const basis = `${killed} of ${counted(killed + survived, "mutant")} killed${stored ? ` in study ${earlier?.id}` : ""}`;
  return { value: killed / (killed + survived), basis };
}

const bareAssertion =
  /^(?:assert (?:not )?(?:True|False|None)|\w+ is not (?:true|false)|expected \w+ to be (?:truthy|falsy|ok)|false == true|Failed|Assertion failed)?$/;

function precisionOf({ kind, name, message }: TestError): Required<Reading> {
  if (kind === "exception") {
    return message ? { value: 1, basis: `${name} with a message` } : { value: 0.8, basis: `${name} with no message` };
  }
  return kind === "timeout" || bareAssertion.test(message)
    ? { value: 0.4, basis: `a bare ${kind}` }
    : { value: 0.65, basis: "an assertion that shows its values or its expression" };
}

async function signature({ trials, flipped }: Subject): Promise<Reading> {
  const errors = trials.flatMap((trial) => flipped.flatMap((name) => errorOf(trial, name) ?? []));
  return errors.map(precisionOf).sort((a, b) => b.value - a.value)[0] ?? { basis: "no error was recorded" };
}

/** The flip check has refused any test whose failure differed between these runs. */
async function stability({ trials }: Subject): Promise<Reading> {
  const runs = trials.filter(({ side }) => side === "buggy").length;
  return { value: Math.min(1, runs / 5), basis: `the same failure in ${runs} runs` };
}

async function minimality(subject: Subject, lab: Lab): Promise<Reading> {
  const minimum = storedMinimum(subject, lab);
  const { path, content } = minimum?.test ?? subject.test;
  const names = minimum ? [minimum.name] : subject.flipped;
  const sizes = declarationsIn((await parserFor(path))(path, content), ({ isGroup }) => !isGroup)
    .filter((declared) => !declared.isGroup && names.some((name) => isPartOf(name, declared)))
    .map(({ node }) => linesOfCode(node.text()));
  const lines = Math.min(linesOfCode(content), ...sizes);
  const what = `${minimum ? "minimized " : ""}${sizes.length > 0 ? "test" : "file"}`;
  return { value: Math.min(1, 6 / lines), basis: `${counted(lines, "line")} in the ${what}` };
}

async function nearness(subject: Subject): Promise<Reading> {
  const frames = await framesBetween(subject);
  if (!frames) return { basis: "no call from the test to a changed statement was seen" };
  return { value: 1 / (1 + frames.length), basis: `${counted(frames.length, "frame")} between the test and the fix` };
}

/** The cheapest first, so that a small budget measures most. */
export const parts: Part[] = [
  { name: "signature", weight: 0.2, read: signature },
  { name: "stability", weight: 0.2, read: stability },
  { name: "minimality", weight: 0.15, read: minimality },
  { name: "nearness", weight: 0.15, read: nearness },
  { name: "mutation", weight: 0.3, read: mutationScore },
];
