import type { Editor } from "@crossexamine/ecosystems";
import * as z from "zod/mini";
import {
  mutantCells,
  mutantColumns,
  mutantData,
  mutantsFlag,
  mutantsOption,
  sampleNote,
  tally,
  uncountedTable,
} from "../mutants/results.ts";
import { openEditableSubject } from "../shared/subject.ts";
import { counted, figuresOf, percent } from "../shared/wording.ts";
import { defineStudy, type StudySummary } from "../study.ts";
import { type Measured, measureMutation } from "./measure.ts";
import { strykerReport } from "./stryker.ts";

const places = { lines: "on the fixed lines", functions: "in the fixed functions" };

function summaryOf({ scope, found, tried, suite }: Measured, widened: boolean, editor: Editor): StudySummary {
  const { killed, survived, judged, unclear, pending } = tally(tried);
  const score = judged > 0 ? killed / judged : null;
  const survivors = tried.filter(({ status }) => status === "survived");
  return {
    headline:
      score === null
        ? "No mutant was clearly killed or clearly survived, so there is no score."
        : `The test kills ${killed} of ${counted(judged, "mutant")} ${places[scope]} (${percent(score)}).`,
    figures: figuresOf({
      Killed: killed,
      Survived: survived,
      "Not counted": unclear || undefined,
      "Not tried": pending || undefined,
    }),
    tables: [
      {
        title: "Survivors",
        columns: [...mutantColumns, "The test"],
        rows: survivors.map(({ mutant, reached }) => [
          ...mutantCells(mutant),
          reached === false ? "never runs the line" : "still passes",
        ]),
      },
      uncountedTable(tried),
    ],
    notes: [
      ...(widened ? ["The lines that the fix wrote hold nothing to mutate, so its functions were taken."] : []),
      ...sampleNote(tried.length, found),
    ],
    data: {
      score,
      killed,
      survived,
      scope,
      possibleMutants: found,
      mutants: tried.map(mutantData),
      stryker: strykerReport(tried, suite, editor),
    },
  };
}

export const mutation = defineStudy({
  name: "mutation",
  summary: "how firmly the proving test pins the fixed lines down",
  description:
    "Changes the fixed lines in small ways, one at a time, and runs the tests that flipped against each mutant. " +
    "The score is killed / (killed + survived).",
  examples: ["3f9a", "3f9a --scope functions --stryker mutation.json"],
  budget: { runs: 100, seconds: 600 },
  options: z.object({ mutants: mutantsOption, scope: z._default(z.enum(["lines", "functions"]), "lines") }),
  flags: [
    mutantsFlag,
    { usage: "--scope <part>", description: "`lines` for those that the fix wrote (default), or their `functions`" },
  ],
  outputs: [
    {
      name: "stryker",
      recognises: (text) => /"framework": \{\s{0,16}"name": "Crossexamine"/.test(text.slice(0, 300)),
      description: "also write the result in Stryker's report schema",
      text: ({ data }) => (data.stryker ? `${JSON.stringify(data.stryker, undefined, 2)}\n` : undefined),
    },
  ],
  async run(context, { mutants, scope }) {
    const subject = await openEditableSubject(context);
    const measured = await measureMutation(subject, scope, mutants);
    if (measured) return summaryOf(measured, measured.scope !== scope, subject.editor);
    return {
      headline: "The fix leaves no code that can be mutated, so there is no score.",
      data: { score: null, killed: 0, survived: 0, scope, possibleMutants: 0, mutants: [] },
    };
  },
});
