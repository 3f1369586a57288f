import { touches } from "@crossexamine/ecosystems";
import { findMutants, type Mutant, type Scope, spread } from "../mutants/generate.ts";
import { inFileOrder, type Tried } from "../mutants/results.ts";
import { requireLoading, requireSuite, type Suite, tryMutant } from "../mutants/suite.ts";
import { findTargets } from "../mutants/targets.ts";
import type { EditableSubject } from "../shared/subject.ts";

export interface Measured {
  scope: Scope;
  /** How many mutants there were to choose from. */
  found: number;
  /** `reached` says whether the proof ran the mutant's line, where that was observed. */
  tried: (Tried & { reached?: boolean })[];
  suite: Suite;
}

function wasReached({ trials }: EditableSubject, { path, line }: Mutant): boolean | undefined {
  const observed = trials.find(({ side, observes }) => side === "fixed" && observes.includes("execution"));
  return observed?.executed.some((ran) => ran.path === path && touches([line, line], [...ran.called, ...ran.loaded]));
}

/** Runs the tests that flipped against mutants of the fix. There is no result if the fix has no code to mutate. */
export async function measureMutation(
  subject: EditableSubject,
  wanted: Scope,
  most: number,
): Promise<Measured | undefined> {
  const { meter } = subject;
  const targets = await findTargets(subject);
  const aimed = findMutants(targets, wanted);
  const scope = aimed.length > 0 ? wanted : "functions";
  const found = aimed.length > 0 ? aimed : findMutants(targets, scope);
  if (found.length === 0) return undefined;

  const chosen = spread(found, most);
  meter.step("Running the test unmutated", 0, chosen.length);
  const suite = await requireSuite(subject, subject.test, subject.flipped);
  await requireLoading(subject, [suite], chosen);
  const tried = chosen.map((mutant): Measured["tried"][number] => ({ mutant, status: "pending" }));
  let done = 0;
  await meter.each(tried, async (entry) => {
    const { mutant } = entry;
    Object.assign(entry, await tryMutant(subject, suite, mutant));
    if (entry.status === "survived") entry.reached = wasReached(subject, mutant);
    meter.step(`Mutant at ${mutant.path}:${mutant.line}: ${entry.status}`, ++done, chosen.length);
  });
  return { scope, found: found.length, tried: inFileOrder(tried), suite };
}
