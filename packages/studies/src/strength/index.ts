import { InputError } from "@crossexamine/core";
import * as z from "zod/mini";
import { openEditableSubject } from "../shared/subject.ts";

import { figuresOf, percent, short } from "../shared/wording.ts";
import { defineStudy, type StudySummary } from "../study.ts";
import { type Part, parts, type Rating } from "./parts.ts";

type RatedPart = Omit<Part, "read"> & Rating;
type Measured = Required<RatedPart>;

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const weightOf = (some: Measured[]) => sum(some.map(({ weight }) => weight));
const meanOf = (some: Measured[]) => sum(some.map(({ weight, value }) => weight * value)) / weightOf(some);
const fixed = (value: number) => value.toFixed(2);

/** The weights are a convention. This is the mean's range when any one of them is dropped or doubled. */
function rangeOf(measured: Measured[]): [number, number] {
  const means = measured.flatMap((part) => [measured.filter((each) => each !== part), [...measured, part]].map(meanOf));
  return [Math.min(...means), Math.max(...means)];
}

function summaryOf(ratings: RatedPart[]): StudySummary {
  const measured = ratings.filter((each): each is Measured => each.value !== undefined);
  const [score, share, range] = [meanOf(measured), weightOf(measured), rangeOf(measured)];
  const [weakest] = measured.filter(({ value }) => value < 1).sort((a, b) => a.value - b.value);
  return {
    headline: `The evidence scores ${fixed(score)} of 1, with ${percent(share)} of the weight measured.`,
    figures: figuresOf({
      "With other weights": range.map(fixed).join(" to "),
      "Weakest part": weakest && `${weakest.name}: ${weakest.basis}`,
    }),
    tables: [
      {
        title: "Parts",
        columns: ["Part", "Weight", "Value", "Basis"],
        rows: ratings.map(({ name, weight, value, basis }) => [
          name,
          percent(weight),
          value === undefined ? "not measured" : fixed(value),
          basis,
        ]),
      },
    ],
    notes: ["The weights are a convention. The score compares proofs, and is not a probability."],
    data: { score, measuredWeight: share, range, parts: ratings },
  };
}

/** A part that cannot be measured here leaves the others standing. */
function unmeasured(error: unknown): Rating {
  if (error instanceof InputError) return { basis: short(error.message, 200) };
  throw error;
}

export const strength = defineStudy({
  name: "strength",
  summary: "one score for the evidence, from five parts",
  description:
    "A weighted mean of the mutation score, the failure's precision, its stability, the test's size and its distance " +
    "from the fix. It builds on the Case's stored `mutation` and `minimize` studies, if it has any.",
  examples: ["3f9a"],
  budget: { runs: 100, seconds: 600 },
  options: z.object({}),
  flags: [],
  async run(context) {
    const subject = await openEditableSubject(context);

    const ratings: RatedPart[] = [];
    for (const [index, { read, ...part }] of parts.entries()) {
      subject.meter.step(`Measuring ${part.name}`, index, parts.length);
      const rating = await subject.meter.until(() => read(subject, context.lab).catch(unmeasured));
      ratings.push({ ...part, ...(rating ?? { basis: "the study stopped first" }) });
    }
    return summaryOf(ratings);
  },
});
