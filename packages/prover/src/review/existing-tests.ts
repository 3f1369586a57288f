import { InputError, type TrialEvidence } from "@crossexamine/core";
import { detectRunner, runTrial } from "@crossexamine/verifier";
import { nearestTests } from "../hunt/conventions.ts";
import { wordsOf } from "../hunt/excerpts.ts";
import type { Site } from "./locate.ts";
import { blocksAround } from "./outline.ts";
import type { ReviewPlan } from "./plan.ts";
import type { ReviewSettings } from "./try-test.ts";

/** How the project's own test files that lie nearest to a finding fare. */
export interface ExistingTests {
  /** Those that ran to their end. */
  files: string[];
  /** Those with a test that passes on the base and fails on the head. */
  failing: string[];
}

const mostFiles = 2;
const longestRunMs = 30_000;

const namesWith = (status: string, { tests }: TrialEvidence) =>
  tests.filter((test) => test.status === status).map(({ name }) => name);

/** Undefined if the file did not run to its end. */
async function flips(path: string, settings: ReviewSettings): Promise<boolean | undefined> {
  const { base, head } = settings.plan;
  const test = { path, content: head.texts.get(path) ?? "" };
  const runner = await detectRunner(head.snapshot, test);
  if (!runner) return undefined;
  const run = { ...settings, test, runner, deadlineMs: Math.min(settings.deadlineMs, longestRunMs) };
  const onHead = await runTrial({ ...run, snapshot: head.snapshot, side: "buggy" });
  if (!onHead.complete || onHead.tests.length === 0) return undefined;
  const failed = namesWith("failed", onHead);
  if (failed.length === 0) return false;
  const onBase = await runTrial({ ...run, snapshot: base.snapshot, side: "fixed" });
  return onBase.complete ? namesWith("passed", onBase).some((name) => failed.includes(name)) : undefined;
}

/** Those that the change edits come first, then those that share rare words with the proof and the edited function. */
function likeliestTests({ file, line }: Site, proof: string, { head, changed }: ReviewPlan): string[] {
  const names = blocksAround(file.outline, line).map(({ name }) => name);
  const tests = nearestTests(head.texts, [file.path], names).map((path) => ({
    path,
    words: new Set(wordsOf(head.texts.get(path) ?? "")),
    score: changed.some((each) => each.path === path) ? 2 : 0,
  }));
  for (const word of new Set([...names, ...wordsOf(proof)])) {
    const holders = tests.filter(({ words }) => words.has(word));
    for (const test of holders) test.score += (names.includes(word) ? 4 : 1) / (holders.length + 1);
  }
  return tests.sort((one, other) => other.score - one.score).map(({ path }) => path);
}

/** Each file runs once in a review, however many findings lie near it. `proof` is the text of a finding's test. */
export function existingTestsOf(settings: ReviewSettings): (site: Site, proof: string) => Promise<ExistingTests> {
  const known = new Map<string, boolean | undefined>();
  // The findings are proven already, and must not be lost over this aside.
  const unknown = (error: unknown): undefined => {
    if (!(error instanceof InputError) && !settings.signal?.aborted) throw error;
  };
  return async (site, proof) => {
    const nearest = likeliestTests(site, proof, settings.plan).slice(0, mostFiles);
    for (const path of nearest) {
      if (!known.has(path) && !settings.signal?.aborted) known.set(path, await flips(path, settings).catch(unknown));
    }
    const files = nearest.filter((path) => known.get(path) !== undefined);
    return { files, failing: files.filter((path) => known.get(path)) };
  };
}
