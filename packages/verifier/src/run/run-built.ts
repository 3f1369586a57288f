import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type BuildRecord, maskSecrets, type RunChanges, type RunEvidence } from "@crossexamine/core";
import { type Build, readOutput } from "@crossexamine/ecosystems";
import { statOf } from "@crossexamine/ecosystems/kit";
import { checkoutsOf } from "../snapshot/prune.ts";
import { touch } from "../snapshot/store.ts";
import { isBuilt, planBuilds, withBuilds } from "./build-output.ts";
import { watchChanges } from "./changes.ts";
import type { Checkout } from "./checkout.ts";
import { digestOf } from "./files.ts";
import { isGeneratedSource } from "./ignored-files.ts";
import { buildsMissedBy, type RedRun, withheldOutput } from "./missed-output.ts";
import type { Provisions } from "./provisions.ts";
import { splitRounds } from "./rounds.ts";
import { runInSandbox } from "./run-in-sandbox.ts";
import type { SandboxResult, SandboxRun } from "./sandbox-run.ts";

type Request = SandboxRun & { recordChanges?: boolean };

/** One run of a check's command, with its output masked and read. */
export interface Attempt extends RedRun {
  result: SandboxResult;
  changes?: RunChanges;
  builds: BuildRecord[];
  laterRounds?: RunEvidence["laterRounds"];
  /** The output that the run did not get, and the part of it whose build failed. */
  stale: string[];
  unbuilt: string[];
}

async function attempt(run: Request, gathered: Provisions, builds: Build[], endsAt: number): Promise<Attempt> {
  const timeLeft = () => ({ ...run, deadlineMs: Math.max(1, endsAt - Date.now()), loop: undefined });
  const { provisions, records } = await withBuilds(timeLeft(), gathered, builds);
  const unbuilt = builds.filter((_, index) => records[index]?.exitCode !== 0).flatMap(({ makes }) => makes);
  const stale = provisions.staleOutput.map(({ path }) => path);
  const seen: Pick<Attempt, "changes" | "selfBuilt"> = { selfBuilt: [] };
  const inspect = async (checkout: Checkout) => {
    const changesSince = run.recordChanges ? await watchChanges(checkout, provisions.secrets) : undefined;
    return async () => {
      seen.changes = await changesSince?.();
      seen.selfBuilt = stale.filter((path) => statOf(join(checkout.files, path)));
    };
  };
  const isInspected = run.recordChanges || stale.length > 0;
  const result = await runInSandbox({ ...timeLeft(), loop: run.loop, ...(isInspected && { inspect }) }, provisions);
  const whole = maskSecrets(result.output, provisions.secrets);
  const [first, ...later] = run.loop && result.ending === "exited" ? splitRounds(whole) : [];
  const { exitCode, output: text } = first ?? { exitCode: result.exitCode, output: whole };
  const laterRounds = first && later.map((round) => ({ exitCode: round.exitCode, reading: readOutput(round.output) }));
  return {
    ...seen,
    result: { ...result, exitCode },
    text,
    reading: readOutput(text),
    builds: records,
    stale,
    unbuilt,
    laterRounds,
  };
}

/** Generated source that no task of the project makes again is given as the user has it. */
function withOrphans(provisions: Provisions, builds: Build[], root: string): Provisions {
  const isOrphan = (path: string) => !builds.some(({ makes }) => makes.includes(path)) && isGeneratedSource(root, path);
  const orphans = provisions.live ? provisions.staleOutput.filter(({ path }) => isOrphan(path)) : [];
  const staleOutput = provisions.staleOutput.filter((each) => !orphans.includes(each));
  return { ...provisions, output: [...provisions.output, ...orphans], staleOutput };
}

const gistOf = ({ result, reading }: Attempt) =>
  digestOf([result.exitCode, reading.failures.map(({ name }) => name).sort()]);

/**
 * Runs a check's command, and builds first where it needs build output that is stale or absent. Most commands need
 * none, or build it themselves. So a build is made once a run has failed without it, and first from then on.
 */
export async function runBuilt(run: Request, gathered: Provisions): Promise<Attempt> {
  const { snapshot } = run;
  const endsAt = Date.now() + run.deadlineMs;
  const planned = await planBuilds(run, gathered);
  const provisions = withOrphans(gathered, planned, snapshot.repository.root);
  const noteOf = (build: Build) =>
    join(
      checkoutsOf(snapshot.repository),
      `needs-${digestOf([run.argv, run.cwd, build.argv, build.cwd]).slice(0, 24)}`,
    );
  const first = planned.filter(
    (build) => build.need === "certain" || touch(noteOf(build)) || isBuilt(run, provisions, build),
  );

  let last = await attempt(run, provisions, first, endsAt);
  const hasFailed = last.result.ending === "not_started" || (last.result.exitCode ?? 0) !== 0;
  const rest = planned.filter((build) => !first.includes(build));
  const missed = hasFailed ? await buildsMissedBy(last, rest, snapshot) : [];
  if (missed.length > 0) {
    const without = last;
    last = await attempt(
      run,
      provisions,
      planned.filter((build) => first.includes(build) || missed.includes(build)),
      endsAt,
    );
    for (const note of gistOf(last) === gistOf(without) ? [] : missed.map(noteOf)) {
      mkdirSync(dirname(note), { recursive: true, mode: 0o700 });
      writeFileSync(note, "");
    }
  }
  if (last.result.exitCode !== 0) last.reading.obstacles.push(...withheldOutput(last, last.stale, last.unbuilt));
  return last;
}
