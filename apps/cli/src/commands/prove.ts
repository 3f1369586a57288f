import { InputError, type RunnerName, runnerNames } from "@crossexamine/core";
import { proveTest, readTest, resolveState, type State, workingTree } from "@crossexamine/prover";
import { buildReport } from "@crossexamine/report";
import { mergeSettings, readUserSettings, type Settings } from "@crossexamine/settings";
import { pruneSnapshots, snapshotOfFolder, withFolderRepository } from "@crossexamine/verifier";
import { type Command, InvalidArgumentError, Option } from "commander";
import { store } from "../examine/store.ts";
import { exitCodes } from "../exit-codes.ts";
import { showProgress } from "../io/progress.ts";
import { checkReportFiles, deliver, type OutputOptions } from "../io/report-output.ts";
import { collect, jsonOption, repoOption, reportOption, verboseOption, wholeNumberFrom } from "../options.ts";
import { findPlace, type Place, requireRepository } from "../place.ts";
import { readSettings, typedWorkspace } from "../workspace.ts";

interface ProveOptions extends OutputOptions {
  test: string;
  buggy?: string;
  fixed?: string;
  buggyDir?: string;
  fixedDir?: string;
  as?: string;
  only?: string[];
  expect?: string;
  runner?: RunnerName;
  env?: Record<string, string>;
  rounds?: number;
  timeout?: number;
  repo?: string;
}

type Request = ProveOptions & { claim?: string };

interface States {
  buggy: State;
  fixed?: State;
  settings: Settings;
  /** The folders in which a test on disk keeps its place. */
  roots?: string[];
}

async function proveBetween({ buggy, fixed, settings, roots }: States, request: Request) {
  const { snapshot } = fixed ?? buggy;
  const found = await readTest(request.test, snapshot, { cwd: process.cwd(), roots });
  const timeoutSeconds = request.timeout ?? settings.timeoutSeconds;
  const workspace = typedWorkspace(snapshot.repository, { ...settings, timeoutSeconds });
  const choice = await workspace.sandbox();
  if (!choice.available) throw new InputError(choice.problem, choice.remedy);
  const { claim, only, expect, runner, env, rounds } = request;
  return proveTest({
    ...{ claim, only, expect, runner, env, rounds },
    ...workspace.run,
    buggy: buggy.snapshot,
    fixed: fixed?.snapshot,
    commits: { buggy: buggy.commit, fixed: fixed?.commit },
    test: { path: request.as ?? found.path, content: found.content },
    sandbox: choice.sandbox,
    onProgress: showProgress,
  });
}

function proveFolders(buggyDir: string, request: Request) {
  const { fixedDir } = request;
  return withFolderRepository(fixedDir ?? buggyDir, async (repository) => {
    const buggy = { snapshot: await snapshotOfFolder(repository, buggyDir) };
    const fixed = fixedDir === undefined ? undefined : { snapshot: await snapshotOfFolder(repository, fixedDir) };
    const settings = mergeSettings(readUserSettings(process.env), {});
    return proveBetween({ buggy, fixed, settings, roots: [repository.root, buggyDir] }, request);
  });
}

async function proveRevisions(place: Place, request: Request) {
  if (request.buggy === undefined) {
    throw new InputError("No buggy state was named", "Give --buggy a revision, or --buggy-dir a folder.");
  }
  const repository = requireRepository(place);
  const buggy = await resolveState(repository, request.buggy);
  const fixed = await resolveState(repository, request.fixed ?? workingTree);
  const decided = await proveBetween({ buggy, fixed, settings: await readSettings(repository) }, request);
  await pruneSnapshots(repository);
  return decided;
}

async function prove(claim: string | undefined, options: ProveOptions): Promise<void> {
  checkReportFiles(options);
  const place = await findPlace(options.repo);
  const { buggyDir } = options;
  const request = { ...options, claim };
  const decided = await (buggyDir === undefined ? proveRevisions(place, request) : proveFolders(buggyDir, request));
  // The ledger lies in a git folder, and the folders that were given must stay as they are.
  deliver(buildReport(store([decided], buggyDir === undefined ? place.repository : undefined)), options);
  if (decided.verdict !== "proven") process.exitCode = exitCodes.objection;
}

function addVariable(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value = ""] = /^([A-Za-z_]\w*)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError("Give NAME=VALUE.");
  return { ...earlier, [name]: value };
}

export function addProve(program: Command): void {
  const revisions = ["buggy", "fixed"];
  program
    .command("prove")
    .description("judge whether a test proves a bug: it must fail before the fix and pass after it")
    .argument("[claim]", "the bug, in words, for the record")
    .requiredOption("--test <file>", "a path in the fixed state, or on disk")
    .option("--buggy <revision>", `the state with the bug; ${workingTree} names the working tree`)
    .option("--fixed <revision>", `the state with the fix (default: ${workingTree})`)
    .addOption(new Option("--buggy-dir <dir>", "a folder in place of --buggy").conflicts(revisions))
    .addOption(new Option("--fixed-dir <dir>", "a folder in place of --fixed").conflicts(revisions))
    .option("--expect <text>", "what the failure's type, message or location must hold")
    .option("--only <name>", "count only this test (repeatable)", collect)
    .option("--as <path>", "where in the repository the test file goes")
    .addOption(new Option("--runner <name>", "the test runner, to skip detection").choices(runnerNames))
    .option("--env <name=value>", "set a variable on both sides (repeatable)", addVariable)
    .option("--rounds <n>", "how often each side runs (default: 6)", wholeNumberFrom(3))
    .option("--timeout <seconds>", "the limit for each run", wholeNumberFrom(1))
    .addOption(repoOption())
    .addOption(jsonOption())
    .addOption(reportOption())
    .addOption(verboseOption())
    .action(prove);
}
