import type { TestFile } from "@crossexamine/verifier";
import type { Mutant } from "../mutants/generate.ts";
import type { Tried } from "../mutants/results.ts";
import { type MutantResult, openSuite, requireLoading, requireSuite, type Suite, tryMutant } from "../mutants/suite.ts";
import type { EditableSubject } from "../shared/subject.ts";

export interface Probed extends Tried {
  /** Another test tells this survivor from the fix, so it is no equivalent mutant. */
  witness?: string;
}

/** The tests that flipped go first where they are the fix's own: they are quick, and kill most. */
async function openSuites(subject: EditableSubject, files: TestFile[]): Promise<{ quick?: Suite; whole: Suite[] }> {
  const whole: Suite[] = [];
  for (const file of files) whole.push(await requireSuite(subject, file));
  const own = whole.find(({ test }) => test.content === subject.test.content);
  const isPart = own && subject.flipped.every((name) => own.green.includes(name));
  const isWorthIt = isPart && own.green.length > 4 * subject.flipped.length;
  return { quick: isWorthIt ? { ...own, only: subject.flipped, green: subject.flipped } : undefined, whole };
}

async function firstKill(
  subject: EditableSubject,
  quick: Suite | undefined,
  whole: Suite[],
  mutant: Mutant,
): Promise<MutantResult> {
  const early = quick && (await tryMutant(subject, quick, mutant, true));
  if (early?.status === "killed") return early;
  let result: MutantResult = { status: "survived" };
  for (const suite of whole) {
    const next = await tryMutant(subject, suite, mutant);
    if (next.status === "killed") return next;
    if (result.status === "survived") result = next;
  }
  return result;
}

/** Runs the fix's own test files against each mutant. */
export async function probe(subject: EditableSubject, files: TestFile[], mutants: Mutant[]): Promise<Probed[]> {
  const { meter } = subject;
  meter.step("Running the fix's tests unmutated", 0, mutants.length);
  const { quick, whole } = await openSuites(subject, files);
  await requireLoading(subject, whole, mutants);
  const probed = mutants.map((mutant): Probed => ({ mutant, status: "pending" }));
  let done = 0;
  await meter.each(probed, async (entry) => {
    Object.assign(entry, await firstKill(subject, quick, whole, entry.mutant));
    meter.step(`Mutant at ${entry.mutant.path}:${entry.mutant.line}: ${entry.status}`, ++done, mutants.length);
  });
  return probed;
}

/** Looks for a test that fails on each survivor, and notes it there. Returns the files that took part. */
export async function findWitnesses(subject: EditableSubject, files: TestFile[], probed: Probed[]): Promise<string[]> {
  const { meter } = subject;
  const heard: string[] = [];
  for (const [index, file] of files.entries()) {
    const open = probed.filter(({ status, witness }) => status === "survived" && !witness);
    if (open.length === 0) break;
    meter.step(`Trying ${open.length} survivors against ${file.path}`, index, files.length);
    const suite = await meter.until(() => openSuite(subject, file));
    if (typeof suite !== "object") continue;
    heard.push(file.path);
    await meter.each(open, async (entry) => {
      const { status } = await tryMutant(subject, suite, entry.mutant, true);
      if (status === "killed") entry.witness = file.path;
    });
  }
  return heard;
}
