import type { Hunt } from "@crossexamine/core";
import { describeError } from "@crossexamine/verifier/internal";
import { seatFigures } from "../seat/session.ts";
import { counted, figuresOf, short } from "../shared/wording.ts";
import type { StudySummary } from "../study.ts";
import type { Tried } from "./judge.ts";

export interface Kills {
  killed: number;
  judged: number;
}

interface PropertyAttempts extends Pick<Hunt, "seat" | "usage"> {
  results: Tried[];
  declined?: string;
  library?: string;
  /** The example's inputs could be seen. */
  isWatched: boolean;
  mutation?: { example: Kills; widened: Kills };
}

const standings = {
  new: "yes",
  repeats_example: "no: the example's input",
  repeats_row: "no: another row's input",
  other_failure: "no: another kind of failure",
  misses_fix: "no: it calls no fixed function",
};

function headlineOf(best: Tried | undefined, fresh: number, { results, declined }: PropertyAttempts): string {
  if (best?.code === "property")
    return `The bug holds for ${fresh} more inputs, and a property over generated inputs flips too.`;
  if (best) return `The bug holds for ${fresh} more inputs: each fails on the buggy state and passes on the fixed one.`;
  if (results.length > 0)
    return `The example was not widened: ${counted(results.length, "proposal was", "proposals were")} refused.`;
  return declined === undefined ? "No proposal was judged." : "The seat declined to widen the example.";
}

export function summaryOf(rounds: PropertyAttempts): StudySummary {
  const { results, declined, library, isWatched, mutation, seat, usage } = rounds;
  const best = results.find(({ test }) => test);
  const rows = (best ?? results.at(-1))?.rows ?? [];
  const fresh = best ? rows.filter(({ standing }) => standing === "new").length : 0;
  const kills = (each?: Kills) => (each?.judged ? `${each.killed} of ${each.judged}` : undefined);
  return {
    headline: headlineOf(best, fresh, rounds),
    figures: [
      ...figuresOf({
        "Generated inputs seen (at most 60)": best?.generatedInputs,
        "Mutants that the example kills": kills(mutation?.example),
        "Mutants that the wider test kills": kills(mutation?.widened),
      }),
      ...seatFigures(rounds),
    ],
    tables: [
      {
        title: "Proposals",
        columns: ["The seat's rule", "Result", "Why"],
        rows: results.map(({ statement, code, message }) => [statement, code, short(message, 300)]),
      },
      {
        title: "Rows that flip",
        columns: ["Test", "On the buggy state", "Counts"],
        rows: rows.map(({ name, error, standing }) => [
          short(name, 60),
          short(describeError(error), 80),
          standings[standing],
        ]),
      },
    ],
    listings: best?.test ? [{ title: best.test.path, text: best.test.content }] : [],
    notes: [
      declined !== undefined && `The seat declined: ${short(declined, 300)}`,
      best !== undefined &&
        "The rule is in the seat's words; only its tests ran. The Case's own test stays its evidence.",
      library === undefined &&
        "No library that generates inputs loads in this project's tests, so only a table was possible.",
      !isWatched &&
        "The fixed functions' inputs could not be told apart, so the rows were compared by the values in their failures.",
    ].filter((note) => note !== false),
    data: {
      status: best?.code ?? "none",
      newInputs: fresh,
      generatedInputs: best?.generatedInputs,
      test: best?.test,
      mutation,
      library,
      seat,
      usage,
      proposals: results.map(({ code, message, rows }) => ({
        code,
        message,
        rows: rows?.map(({ name, standing }) => ({ name, standing })),
      })),
    },
  };
}
