import { missedNetwork, type Reading, type RunEvidence } from "@crossexamine/core";
import { isSource, isTestPath, skipsConditionally, skipWords } from "@crossexamine/ecosystems";
import { filesHolding, type Lacks } from "@crossexamine/verifier";
import { importedSources, type Source } from "../workspace/imported-sources.ts";
import type { LiveTree } from "../workspace/live-tree.ts";
import { needOf } from "../workspace/needs.ts";

const mostFiles = 100;

/** Undefined if the output gives no counts. */
function skipsIn({ summaries }: Reading): number | undefined {
  const counts = summaries.flatMap(({ kind, skipped }) => (kind === "test" ? (skipped ?? []) : []));
  return counts.length > 0 ? counts.reduce((sum, count) => sum + count) : undefined;
}

async function testsThatMaySkip({ check }: RunEvidence, tree: LiveTree): Promise<Source[]> {
  const [snapshot, project] = [await tree.snapshot(), await tree.files()];
  const holding = await Promise.all(skipWords().map((word) => filesHolding(snapshot, word)));
  const isOfCheck = (path: string) =>
    isSource(path) && isTestPath(path) && (check.cwd === "." || path.startsWith(`${check.cwd}/`));
  const sources: Source[] = [];
  for (const path of [...new Set(holding.flat())].filter(isOfCheck).slice(0, mostFiles)) {
    sources.push({ path, text: (await project.read(path)) ?? "" });
  }
  return sources.filter(({ path, text }) => skipsConditionally(path, text));
}

/**
 * Why tests of a green run may have skipped themselves only because they were in the sandbox. Undefined if the agent's
 * own run skipped as many, if every skip is unconditional, or if the tests that can skip lacked nothing.
 */
export async function doubtSkips(
  run: RunEvidence,
  lacks: () => Promise<Lacks>,
  { tree, own }: { tree: LiveTree; own: Reading | undefined },
): Promise<string | undefined> {
  const [skipped, skippedForAgent] = [skipsIn(run.reading), own && skipsIn(own)];
  if (run.check.kind !== "test" || skipped === 0 || (skipped ?? Infinity) <= (skippedForAgent ?? 0)) return undefined;
  const tests = await testsThatMaySkip(run, tree);
  const [first] = tests;
  if (!first) return undefined;
  if (missedNetwork(run))
    return `${first.path} can skip, and the run tried to reach a service or a host and could not.`;
  if (missedNetwork(run) === undefined && skipped)
    return `${first.path} can skip, and this sandbox cannot see what it wanted.`;
  return needOf([...tests, ...(await importedSources(tests, tree)).found], await lacks());
}
