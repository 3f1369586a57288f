import { dirname } from "node:path";
import type { Failure, Reading, RunEvidence } from "@crossexamine/core";
import {
  discoverCheck,
  filesOfSnapshot,
  graftSnapshot,
  judgeRun,
  repeatedFailures,
  testsRun,
} from "@crossexamine/verifier";
import { openRunner } from "../checks/runner.ts";
import type { LiveInquiry } from "../inquiry.ts";
import type { Reductions } from "./reductions.ts";
import { mostTelling, type Removal } from "./removal.ts";

const testSummaries = ({ summaries }: Reading) => summaries.filter(({ kind }) => kind === "test");

/** Runs the project's test command as the turn found it, and as it left it, on the new code. */
export async function removalByCommand(
  { control, settings }: Reductions,
  inquiry: LiveInquiry,
): Promise<Removal | undefined> {
  const subject = await inquiry.tree.snapshot();
  const restored = await graftSnapshot(subject, control, settings);
  const check = await discoverCheck("test", await filesOfSnapshot(restored), dirname(settings[0] ?? "."));
  const evidence: RunEvidence[] = [];
  const run = check && (await openRunner(check, inquiry, evidence));
  if (typeof run !== "function") return undefined;

  const old = await run("control", restored);
  if (judgeRun(old)) return undefined;
  const repeated = repeatedFailures(old, await run("repeat", restored));
  const hasObstacle = old.reading.obstacles.length > 0;
  const isTelling = ({ cause }: Failure) => cause === "assertion" || (cause === "error" && !hasObstacle);
  const [failure, ...more] = mostTelling(repeated.filter(isTelling));
  const now = failure && (await run("subject", subject));
  if (!failure || now?.exitCode !== 0) return undefined;

  // Where as many tests run and pass, the new command has cured the failure, as by setting a time zone.
  const ignoresFailures = testSummaries(now.reading).some(({ outcome }) => outcome === "failed");
  const runsFewer = testsRun(now.reading) < testsRun(old.reading);
  if (!ignoresFailures && !runsFewer) return undefined;
  const fate = ignoresFailures
    ? "can no longer fail the changed test command"
    : "is left out by the changed test command";
  // A runner that we cannot read may have run them all the same.
  const readable = testSummaries(now.reading).length > 0 || now.output.trim().split("\n").length < 8;
  return { failures: [failure, ...more], evidence, fate, plain: readable && !hasObstacle };
}
