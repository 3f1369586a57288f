import type { TestError } from "@crossexamine/core";
import { isBareAssertion } from "@crossexamine/ecosystems";
import * as z from "zod/mini";
import { storedMinimum } from "../minimize/stored.ts";
import { defaultMutants, tally } from "../mutants/results.ts";
import { measureMutation } from "../mutation/measure.ts";
import { errorOf } from "../shared/results.ts";
import type { EditableSubject } from "../shared/subject.ts";
import { counted } from "../shared/wording.ts";
import type { Lab } from "../study.ts";
import { framesBetween } from "./nearness.ts";

/** `value` lies between 0 and 1, and is absent if the part could not be measured. `basis` says what it rests on. */
export interface Rating {
  value?: number;
  basis: string;
}

export interface Part {
  name: string;
  weight: number;
  read(subject: EditableSubject, lab: Lab): Promise<Rating>;
}

const StoredScore = z.object({
  killed: z.int(),
  survived: z.int(),
  scope: z.literal("lines"),
  possibleMutants: z.int(),
  mutants: z.array(z.unknown()),
});

/** Scores compare proofs, so a study of fewer mutants than usual, or of other lines, cannot stand in. */
function storedScore({ stored }: EditableSubject, { ledger }: Lab) {
  return (ledger?.studies({ caseId: stored.id, name: "mutation" }) ?? [])
    .flatMap(({ id, stoppedBy, data }) => {
      const score = StoredScore.safeParse(data).data;
      return score && !stoppedBy ? { id, ...score } : [];
    })
    .find(({ mutants, possibleMutants }) => mutants.length >= Math.min(defaultMutants, possibleMutants));
}

function mutationRating({ killed, survived }: { killed: number; survived: number }, source = ""): Rating {
  const judged = killed + survived;
  if (judged === 0) return { basis: "no mutant could be judged" };
  return { value: killed / judged, basis: `${killed} of ${counted(judged, "mutant")} killed${source}` };
}

async function mutationScore(subject: EditableSubject, lab: Lab): Promise<Rating> {
  const earlier = storedScore(subject, lab);
  if (earlier) return mutationRating(earlier, ` in study ${earlier.id}`);
  const counts = tally((await measureMutation(subject, "lines", defaultMutants))?.tried ?? []);
  const rating = mutationRating(counts);
  // The first few mutants would carry the whole weight.
  return counts.pending > 0 ? { basis: `the study stopped first: ${rating.basis}` } : rating;
}

function precisionOf({ kind, name, message }: TestError): Required<Rating> {
  if (kind === "exception") {
    return message ? { value: 1, basis: `${name} with a message` } : { value: 0.8, basis: `${name} with no message` };
  }
  return kind === "timeout" || isBareAssertion(message)
    ? { value: 0.4, basis: `a bare ${kind}` }
    : { value: 0.65, basis: "an assertion that shows its values or its expression" };
}

async function signature({ trials, flipped }: EditableSubject): Promise<Rating> {
  const errors = trials.flatMap((trial) => flipped.flatMap((name) => errorOf(trial, name) ?? []));
  return errors.map(precisionOf).sort((a, b) => b.value - a.value)[0] ?? { basis: "no error was recorded" };
}

/** The flip check has refused any test whose failure differed between these runs. */
async function stability({ trials }: EditableSubject): Promise<Rating> {
  const runs = trials.filter(({ side }) => side === "buggy").length;
  return { value: Math.min(1, runs / 5), basis: `the same failure in ${runs} runs` };
}

async function minimality(subject: EditableSubject, lab: Lab): Promise<Rating> {
  const minimum = storedMinimum(subject, lab);
  const { path, content } = minimum?.test ?? subject.test;
  const names = minimum ? [minimum.testName] : subject.flipped;
  const { editor } = subject;
  const code = editor.parse(path, content);
  const sizes = names.flatMap((name) => code.testsNamed(name)).map((text) => editor.linesOfCode(text));
  const lines = Math.min(editor.linesOfCode(content), ...sizes);
  const what = `${minimum ? "minimized " : ""}${sizes.length > 0 ? "test" : "file"}`;
  return { value: Math.min(1, 6 / lines), basis: `${counted(lines, "line")} in the ${what}` };
}

async function nearness(subject: EditableSubject): Promise<Rating> {
  const frames = await framesBetween(subject);
  if (!frames) return { basis: "no call from the test to a changed statement was seen" };
  return { value: 1 / (1 + frames.length), basis: `${counted(frames.length, "frame")} between the test and the fix` };
}

/** The cheapest parts come first, so that a small budget measures most. */
export const parts: Part[] = [
  { name: "signature", weight: 0.2, read: signature },
  { name: "stability", weight: 0.2, read: stability },
  { name: "minimality", weight: 0.15, read: minimality },
  { name: "nearness", weight: 0.15, read: nearness },
  { name: "mutation", weight: 0.3, read: mutationScore },
];
