import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  explanationOf,
  isWithin,
  maskAll,
  maskSecrets,
  type OnProgress,
  type OwnCommand,
  type RunnerName,
  type TestResult,
  type TrialEvidence,
} from "@crossexamine/core";
import {
  type Assignment,
  isTestable,
  isTestPath,
  loadCommandRunner,
  loadRunner,
  type Observed,
  type Project,
  parseFile,
  type TestCommand,
  type TestFile,
  testPaths,
  type Watch,
} from "@crossexamine/ecosystems";
import { withTempDir } from "@crossexamine/watchdog";
import { excerpt } from "../run/long-log.ts";
import { gatherProvisions, type Provisions } from "../run/provisions.ts";

import { runInSandbox } from "../run/run-in-sandbox.ts";
import type { SandboxResult, SandboxRun } from "../run/sandbox-run.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { openProject } from "../snapshot/project.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

/** How to run, whatever is run. */
export interface TrialSettings {
  sandbox: Sandbox;
  /** The limit for each run. */
  deadlineMs: number;
  env?: Record<string, string>;
  /** Runs the tests in place of a known runner. */
  command?: OwnCommand;
  allowNetwork?: boolean;
  passEnv?: readonly string[];
  /** With false, the runs get none of the sandbox's `grants`. */
  useGrants?: boolean;
  signal?: AbortSignal;
  onProgress?: OnProgress;
  /** Returns a number from 0 up to 1, which decides which side runs first in a round. Default: a secure source. */
  random?(): number;
}

export interface TrialRequest extends TrialSettings, Partial<Pick<TrialEvidence, "side" | "role">> {
  snapshot: Snapshot;
  test: TestFile;
  runner: RunnerName;
  /** Names of the tests to run; a runner may run more. */
  only?: readonly string[];
  /** Further files to lay over the snapshot, by path. */
  files?: Record<string, string>;
  /** Turns observation on. */
  watch?: Watch;
}

/** What trials of one snapshot can share. */
export interface Stage {
  project: Project;
  /** Where the survey leaves what it adds to the runner's cache, for the later trials to start from. */
  cacheLayer?: string;
  /** The tests may load the product's build output, whose lines are not those of the changed files. */
  runsBuiltCode?: boolean;
  provisionsFor(command: TestCommand): Promise<Provisions>;
}

type Result = Omit<TrialEvidence, "type" | "check" | "side" | "role" | "tree" | "runner" | "isolation">;

const nothingSeen: Observed = { observes: [], observations: [], executed: [] };

/** Tests of one name are told apart by their order. */
function numbered(tests: TestResult[]): TestResult[] {
  const counts = new Map<string, number>();
  return tests.map((test) => {
    const count = (counts.get(test.name) ?? 0) + 1;
    counts.set(test.name, count);
    return count === 1 ? test : { ...test, name: `${test.name} #${count}` };
  });
}

/** An overlay sees every write, by any process. Scratch files and the tests' own files are no concern. */
function withWrites(seen: Observed, { project, watch }: Assignment, { written }: SandboxResult): Observed {
  if (!watch || !written) return seen;
  const isProduct = (path: string) =>
    watch.code.includes(path) || (project.paths.has(path) && isTestable(path) && !isTestPath(path));
  const writes = written.filter(isProduct).map((subject) => ({ kind: "write" as const, subject }));
  return {
    ...seen,
    observes: [...new Set([...seen.observes, "write" as const])],
    observations: [...seen.observations, ...writes],
  };
}

/** Not every file system can hold an overlay's writes, and a trial can do without them. */
async function runKeepingWrites(
  run: SandboxRun,
  kept: Pick<SandboxRun, "recordWrites" | "cache">,
  provisions: Provisions,
) {
  const result = await runInSandbox({ ...run, ...kept }, provisions);
  return result.ending === "not_started" && /overlay/.test(result.stderr) ? runInSandbox(run, provisions) : result;
}

async function attempt(request: TrialRequest, stage: Stage, folder: string): Promise<Result & { unreached: string[] }> {
  const { test, watch } = request;
  const runner = request.command ? await loadCommandRunner(request.command) : (await loadRunner(request.runner)).runner;
  const [scriptsDir, outputDir] = [join(folder, "scripts"), join(folder, "output")];
  const only = request.only?.map((name) => name.replace(/ #\d+$/, ""));
  const assignment = {
    project: stage.project,
    test,
    only,
    watch,
    env: request.env,
    testPaths: testPaths().source,
    scriptsDir,
    outputDir,
    parse: parseFile,
  };
  const command = await runner.command(assignment);
  const { argv, cwd, scripts = {} } = command;
  for (const each of [scriptsDir, outputDir]) mkdirSync(each);
  for (const [name, text] of Object.entries(scripts)) writeFileSync(join(scriptsDir, name), text);

  const provisions = await stage.provisionsFor(command);
  const files = { ...request.files, [test.path]: test.content };
  const env = { ...request.env, ...command.env };
  const run = { ...request, argv, cwd, env, files, outputDir, helpersDir: scriptsDir };
  const { cacheLayer: layer, runsBuiltCode } = stage;
  const cache = layer && command.cache ? { target: command.cache, layer, fill: request.role === "survey" } : undefined;
  const outcome = { ...(await runKeepingWrites(run, { recordWrites: !!watch, cache }, provisions)), cwd };

  const { tests, unreached = [], ...report } = await runner.report(assignment, outcome);
  const seen = (watch && (await runner.observed?.(assignment, watch, outcome))) ?? { ...nothingSeen };
  if (runsBuiltCode) seen.observes = seen.observes.filter((what) => what !== "execution");
  const log = maskSecrets(runner.log?.(outcome) ?? outcome.output, provisions.secrets);
  // The runner's report comes from a file, and may quote a granted value too.
  const { values } = provisions.grants;
  const reported = { ...report, tests: numbered(tests) };
  return {
    argv: argv.map((word) => word.replaceAll(folder, "<cx>")),
    cwd,
    ending: outcome.ending,
    exitCode: outcome.exitCode,
    ...(values.length > 0 ? maskAll(reported, values) : reported),
    ...withWrites(seen, assignment, outcome),
    // A runner brings its own cache up to date, and so does not miss it.
    withheld: provisions.staleOutput
      .filter(({ source }) => !command.cache || !isWithin(command.cache, source))
      .map(({ path }) => path),
    ...(outcome.network && { network: outcome.network }),
    output: excerpt(log),
    durationMs: outcome.durationMs,
    unreached,
  };
}

/** Where one test's crash ends the process, the tests after it get another. */
async function attemptAll(request: TrialRequest, stage: Stage): Promise<Result> {
  const { unreached, ...first } = await withTempDir((folder) => attempt(request, stage, folder));
  if (unreached.length === 0 || unreached.length === request.only?.length) return first;
  const rest = await attemptAll({ ...request, only: unreached }, stage);
  return {
    ...first,
    complete: first.complete && rest.complete,
    tests: [...first.tests, ...rest.tests],
    observations: [...first.observations, ...rest.observations],
    executed: [...first.executed, ...rest.executed],
    output: excerpt(first.output + rest.output),
    durationMs: first.durationMs + rest.durationMs,
  };
}

function neverRan(error: unknown, signal?: AbortSignal): Result {
  const ending = signal?.aborted ? "cancelled" : "not_started";
  const empty = { argv: [], cwd: ".", complete: false, problems: [], tests: [], withheld: [], durationMs: 0 };
  const output = maskSecrets(explanationOf(error));
  return { ...empty, ...nothingSeen, ending, exitCode: null, output };
}

export async function runTrialOn(stage: Stage, request: TrialRequest): Promise<TrialEvidence> {
  const { side = "fixed", role = "survey", runner, snapshot, sandbox, test, signal, onProgress } = request;
  const heading = { side, role, runner, isolation: sandbox.isolation };
  onProgress?.({ type: "trial_started", path: test.path, ...heading });
  const result = await attemptAll(request, stage).catch((error) => neverRan(error, signal));
  const check = { type: "test" as const, path: test.path, only: request.only && [...request.only] };
  const evidence: TrialEvidence = { type: "trial", check, ...heading, tree: snapshot.tree, ...result };
  onProgress?.({ type: "trial_finished", evidence });
  return evidence;
}

/** Runs one test file, laid over a snapshot. If the run cannot be set up, its ending is `not_started`. */
export async function runTrial(request: TrialRequest): Promise<TrialEvidence> {
  const project = await openProject(request.snapshot);
  return runTrialOn(
    { project, provisionsFor: ({ argv, cwd }) => gatherProvisions({ ...request, argv, cwd }) },
    request,
  );
}
