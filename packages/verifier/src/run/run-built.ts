import { join } from "node:path";
import { type BuildRecord, maskSecrets, type RunChanges, type RunEvidence } from "@crossexamine/core";
import { type Build, readOutput, shortestCall } from "@crossexamine/ecosystems";
import { statOf } from "@crossexamine/ecosystems/kit";
import { openProject } from "../snapshot/project.ts";
import { isNeededByAny, needs, noteNeed } from "./build-needs.ts";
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

type Request = SandboxRun & { recordChanges?: boolean; reuse?: boolean };

/** One run of a check's command, with its output masked and read. */
export interface Attempt extends RedRun {
  result: Pick<
    SandboxResult,
    "ending" | "exitCode" | "durationMs" | "network" | "signalCode" | "portsCalled" | "homeLookups"
  >;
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

/** The build that the command itself is, if any. */
async function ownBuild(run: Request, builds: Build[]): Promise<Build | undefined> {
  const project = await openProject(run.snapshot);
  const spell = async (command: Request | Build) => digestOf([await shortestCall(command, project), command.cwd]);
  const [own, ...spellings] = await Promise.all([run, ...builds].map(spell));
  return builds.find((_, at) => spellings[at] === own);
}

/** A check that is itself a build which other checks need passes if that build does, and so it is made only once. */
async function asSharedBuild(run: Request, provisions: Provisions, own: Build): Promise<Attempt | undefined> {
  const isPlain = !run.recordChanges && !run.loop && !run.standIns && Object.keys(run.env ?? {}).length === 0;
  if (!isPlain || run.reuse === false || !isNeededByAny(run, own)) return undefined;
  const { passed } = await withBuilds(run, provisions, [own]);
  if (!passed) return undefined;
  const { output: text, durationMs } = passed;
  const result = { ending: "exited", exitCode: 0, durationMs } as const;
  return { result, text, reading: readOutput(text), builds: [], stale: [], unbuilt: [], selfBuilt: [] };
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
  const all = await planBuilds(run, gathered);
  const provisions = withOrphans(gathered, all, snapshot.repository.root);
  // A build does not need its own output, and the lack of that must not excuse its failure.
  const own = await ownBuild(run, all);
  const planned = all.filter((build) => build !== own);
  // It may depend on the other builds that are in use, and is then left to whoever makes those first.
  const standsAlone = !planned.some((build) => build.need || isNeededByAny(run, build));
  const shared = own && standsAlone && (await asSharedBuild(run, provisions, own));
  if (shared) return shared;
  const first = planned.filter((build) => needs(run, build) || isBuilt(run, provisions, build));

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
    if (gistOf(last) !== gistOf(without)) for (const build of missed) noteNeed(run, build);
  }
  const withheld = last.stale.filter((path) => !own?.makes.includes(path));
  if (last.result.exitCode !== 0) last.reading.obstacles.push(...withheldOutput(last, withheld, last.unbuilt));
  return last;
}
