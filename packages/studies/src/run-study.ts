import { type Case, InputError, type OnProgress, type Study, stamp } from "@crossexamine/core";
import { createMeter, type StudyBudget } from "./shared/meter.ts";
import { counted } from "./shared/wording.ts";
import type { Lab, StudyKind, StudySummary } from "./study.ts";

export interface StudyRequest {
  case?: Case;
  lab: Lab;
  /** The study's own, by the names of its flags. */
  options?: object;
  budget?: Partial<StudyBudget>;
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

const nothingYet: StudySummary = { headline: "The study stopped before anything was measured.", data: {} };

function optionsFor<Options extends object>(kind: StudyKind<Options>, given: object): Options {
  const parsed = kind.options.safeParse(given);
  if (parsed.success) return parsed.data;
  const name = String(parsed.error.issues[0]?.path[0]);
  const flag = kind.flags.find(({ usage }) => usage.startsWith(`--${name} `));
  throw new InputError(
    `--${name} cannot be ${JSON.stringify(Reflect.get(given, name))}`,
    `It takes ${flag?.description ?? "another value"}.`,
  );
}

/** Runs one study within its budget. A cancelled one returns its partial result. Nothing is stored. */
export async function runStudy<Options extends object>(
  kind: StudyKind<Options>,
  request: StudyRequest,
): Promise<Study> {
  const { case: stored, lab, signal, onProgress } = request;
  const options = optionsFor(kind, request.options ?? {});
  const budget = {
    runs: request.budget?.runs ?? kind.budget?.runs ?? 0,
    seconds: request.budget?.seconds ?? kind.budget?.seconds ?? 60,
  };
  const meter = createMeter(kind.name, budget, { signal, onProgress });
  const summary = (await meter.until(() => kind.run({ stored, lab, meter }, options))) ?? nothingYet;

  const { headline, figures = [], tables = [], listings = [], notes = [], data } = summary;
  const [spent, stoppedBy] = [meter.spent(), meter.stoppedBy()];
  const limits = kind.seats ? "--runs, --budget or --tokens" : "--runs or --budget";
  const cost = `${counted(spent.runs, "run")}, ${spent.seconds} s (budget: ${counted(budget.runs, "run")}, ${budget.seconds} s)`;
  return {
    ...stamp(),
    name: kind.name,
    caseId: stored?.id,
    stoppedBy,
    headline,
    figures: kind.budget ? [...figures, { label: "Spent", value: cost }] : figures,
    tables: tables.filter(({ rows }) => rows.length > 0),
    listings,
    notes: [
      ...notes,
      ...(stoppedBy === "budget" ? [`Raise ${limits} for the whole result.`] : []),
      ...(stoppedBy === "seat" ? [`The seat failed: ${meter.seatFailure()}`] : []),
    ],
    data: { ...data, spent },
  };
}
