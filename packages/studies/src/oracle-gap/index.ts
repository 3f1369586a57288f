import * as z from "zod/mini";
import { findMutants, spread } from "../mutants/generate.ts";
import {
  inFileOrder,
  mutantCells,
  mutantColumns,
  mutantData,
  mutantsFlag,
  mutantsOption,
  sampleNote,
  tally,
  uncountedTable,
} from "../mutants/results.ts";
import { findTargets } from "../mutants/targets.ts";
import { countOption } from "../shared/options.ts";
import { openEditableSubject } from "../shared/subject.ts";
import { counted, figuresOf, percent } from "../shared/wording.ts";
import { defineStudy, type StudySummary } from "../study.ts";
import { findWitnesses, type Probed, probe } from "./probe.ts";
import { likelyWitnesses, officialTests } from "./test-files.ts";

function summaryOf(probed: Probed[], found: number, tests: string[], witnesses: string[]): StudySummary {
  const { killed, survived, judged, unclear, pending } = tally(probed);
  const survivors = inFileOrder(probed).filter(({ status }) => status === "survived");
  const confirmed = survivors.filter(({ witness }) => witness).length;
  const gap = judged > 0 ? survived / judged : null;
  // If every survivor without a witness is equivalent, it leaves both sides of the fraction.
  const leastGap = gap === null ? null : confirmed / Math.max(1, killed + confirmed);
  const size = leastGap === gap ? percent(gap ?? 0) : `${percent(leastGap ?? 0)} to ${percent(gap ?? 0)}`;
  const doubt = "A survivor without a witness may behave just like the fix. The lower figure assumes that all do.";
  return {
    headline:
      gap === null
        ? "No mutant was clearly killed or clearly survived, so no gap was measured."
        : `The fix's own tests miss ${survived} of ${counted(judged, "mutant")} in the fixed functions: a gap of ${size}.`,
    figures: figuresOf({
      Tests: tests.join(", "),
      Killed: killed,
      "Survived, with a witness": confirmed,
      "Survived, perhaps equivalent": survived - confirmed,
      "Not counted": unclear || undefined,
      "Not tried": pending || undefined,
      "Witnesses heard": witnesses.join(", ") || undefined,
    }),
    tables: [
      {
        title: "Survivors",
        columns: [...mutantColumns, "Witness"],
        rows: survivors.map(({ mutant, witness }) => [...mutantCells(mutant), witness ?? "none"]),
      },
      uncountedTable(probed),
    ],
    notes: [
      ...(survived > confirmed ? [doubt] : []),
      ...(pending > 0 ? ["A survivor takes longest to judge, so a partial result tends to understate the gap."] : []),
      ...sampleNote(probed.length, found),
    ],
    data: {
      gap,
      leastGap,
      killed,
      survived,
      confirmed,
      tests,
      witnesses,
      possibleMutants: found,
      mutants: inFileOrder(probed).map(mutantData),
    },
  };
}

export const oracleGap = defineStudy({
  name: "oracle-gap",
  summary: "which wrong versions of the fix its own tests would let through",
  description:
    "Mutates the functions that the fix touches, and runs the whole test files that came with it. A survivor that " +
    "another test can tell from the fix is a certain gap; any other may be an equivalent mutant.",
  examples: ["3f9a", "3f9a --test FILE --witnesses 10"],
  budget: { runs: 200, seconds: 900 },
  options: z.object({
    mutants: mutantsOption,
    test: z._default(z.array(z.string()), []),
    witnesses: countOption(0, 3),
  }),
  flags: [
    mutantsFlag,
    { usage: "--test <file>", description: "a test file to use instead of the fix's own", repeatable: true },
    { usage: "--witnesses <n>", description: "the number of other test files to try survivors against (default: 3)" },
  ],
  async run(context, options) {
    const subject = await openEditableSubject(context);
    const official = await officialTests(subject, options.test);
    const targets = await findTargets(subject);
    const found = findMutants(targets, "functions");
    const tests = official.map(({ path }) => path);
    if (found.length === 0) {
      const { data } = summaryOf([], 0, tests, []);
      return { headline: "The fix leaves no code that can be mutated, so no gap was measured.", data };
    }
    const others = options.witnesses > 0 ? await likelyWitnesses(subject, targets, official) : [];
    const proving = official.some(({ content }) => content === subject.test.content) ? [] : [subject.test];
    const probed = await probe(subject, official, spread(found, options.mutants));
    const heard = await findWitnesses(subject, [...proving, ...others.slice(0, options.witnesses)], probed);
    return summaryOf(probed, found.length, tests, heard);
  },
});
