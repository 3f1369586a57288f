import { InputError } from "@crossexamine/core";
import { ecosystemOf } from "@crossexamine/ecosystems";
import { readTexts, type Texts } from "@crossexamine/prover";
import { isProduct, nearestTests } from "@crossexamine/prover/internal";
import {
  changedPaths,
  detectRunner,
  judgeFlip,
  runFlip,
  runTrial,
  type Snapshot,
  type TrialSettings,
} from "@crossexamine/verifier";
import { whyNotGreen } from "../shared/results.ts";
import type { ManifestEntry } from "./manifest.ts";
import type { EntryResult } from "./result.ts";

interface Pair extends TrialSettings {
  buggy: Snapshot;
  fixed: Snapshot;
}

type Baseline = Pick<EntryResult, "ownTest"> & { obstacle?: Pick<EntryResult, "outcome" | "reason"> };

const mostFiles = 3;
/** Other refusals are about how a test is written, and a seat may write a better one. */
const noFlip = ["passes_without_fix", "fails_with_fix", "skipped_with_fix", "not_run", "flaky"];

/** Corpora put a test's file or module in front of its name, and runners do not. */
async function ownName(name: string, path: string): Promise<string> {
  if (name.startsWith(path)) return name.slice(path.length).replace(/^(?:::|\.)/, "");
  return (await ecosystemOf(path)?.tests?.load())?.shortName?.(name, path) ?? name;
}

/** Without dependencies every test of the seat's would fail to load, and look like its miss. */
async function whyNothingRuns(paths: string[], texts: Texts, entry: ManifestEntry, pair: Pair) {
  let why: string | undefined;
  for (const path of paths.slice(0, mostFiles)) {
    const test = { path, content: texts.get(path) ?? "" };
    const runner = entry.runner ?? (await detectRunner(pair.fixed, test));
    const trial = runner ? await runTrial({ ...pair, snapshot: pair.fixed, test, runner }) : undefined;
    if (trial?.tests.some(({ status }) => status === "passed")) return undefined;
    const names = trial?.tests.map(({ name }) => name) ?? [];
    why ??= `No test of ${path} passes on the fixed commit: ${trial ? whyNotGreen(trial, names) : "no runner takes it"}`;
  }
  return why;
}

/** Whether any test could prove this entry here. It is settled before the seat is asked, so it cannot favour a result. */
export async function checkBaseline(entry: ManifestEntry, pair: Pair): Promise<Baseline> {
  const { testFile, failingTests, runner } = entry;
  const texts = await readTexts(pair.fixed);
  const changed = (await changedPaths(pair.buggy, pair.fixed)).map(({ path }) => path);
  if (changed.length === 0)
    return { obstacle: { outcome: "cannot_flip", reason: "Both commits hold the same files." } };
  if (testFile !== undefined && !texts.has(testFile)) {
    throw new InputError(`The fixed commit has no ${testFile}`, "Mend the entry's testFile.");
  }
  const nearest = nearestTests(texts, changed.filter(isProduct), []);
  const own = testFile === undefined ? nearest.filter((path) => changed.includes(path)) : [testFile];

  let refusal: { code: string; message: string } | undefined;
  for (const path of own.slice(0, mostFiles)) {
    const test = { path, content: texts.get(path) ?? "" };
    const only = failingTests && (await Promise.all(failingTests.map((name) => ownName(name, path))));
    const { verdict, reason } = judgeFlip(await runFlip({ ...pair, test, only, runner, rounds: 3 }));
    if (verdict === "proven") return { ownTest: "flips" };
    refusal ??= reason;
  }
  const ownTest = refusal?.code;
  const broken = await whyNothingRuns([...new Set([...own, ...nearest])], texts, entry, pair);
  if (broken) return { ownTest, obstacle: { outcome: "not_set_up", reason: broken } };
  // A test file that a fix merely touches need not be about the bug.
  if (testFile === undefined || !refusal || !noFlip.includes(refusal.code)) return { ownTest };
  return { ownTest, obstacle: { outcome: "cannot_flip", reason: refusal.message } };
}
