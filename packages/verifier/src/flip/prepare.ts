import { isAbsolute, normalize } from "node:path";
import {
  type Change,
  type FlipCheck,
  type FlipEvidence,
  InputError,
  type RunnerName,
  type Side,
} from "@crossexamine/core";
import {
  commandRunnerName,
  ecosystemOf,
  isInstalledPackage,
  isTestPath,
  languageOf,
  loadCommandRunner,
  loadRunner,
  type Project,
  runnerFor,
  type TestFile,
  type TestSupport,
  withTestsOf,
} from "@crossexamine/ecosystems";
import { graftSnapshot } from "../snapshot/graft.ts";
import { listLeftOut } from "../snapshot/left-out.ts";
import { openProject } from "../snapshot/project.ts";
import { changedPaths } from "../snapshot/read.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { type Both, noChange, readChange, type Versions } from "./change.ts";
import { disguise } from "./disguise.ts";
import { requireParser } from "./read-code.ts";
import { withHelpersRenamed } from "./rename-helpers.ts";
import { defaultRounds, fewestRounds } from "./rounds.ts";
import type { TrialSettings } from "./trial.ts";

export interface FlipRequest extends TrialSettings {
  /** Both must belong to one repository. */
  buggy: Snapshot;
  /** Without it, a failure can be reproduced but never proven. */
  fixed?: Snapshot;
  /** For the record only. */
  commits?: Partial<Both<string>>;
  test: TestFile;
  /** The names of the tests that may count. */
  only?: readonly string[];
  /** Further test files for both sides. Those of the fixed state are carried without being named. */
  supportFiles?: readonly TestFile[];
  /** Text that the failure's type, message or location must hold. */
  expect?: string;
  /** Names that only the fixed state has, and that a test may need all the same, since users do. */
  publicNames?: readonly string[];
  runner?: RunnerName;
  rounds?: number;
}

/** One side, ready to be run. */
export interface Setup {
  snapshot: Snapshot;
  project: Project;
  /** What is laid over the snapshot, the test included. */
  files: Record<string, string>;
  disguisedFiles: Record<string, string>;
}

export interface Prepared {
  opening: FlipEvidence;
  setups: Both<Setup>;
}

function checked({ path, content }: TestFile): TestFile {
  const parts = normalize(path).split("/");
  if (
    !isAbsolute(path) &&
    !/\p{Cc}/u.test(path) &&
    !parts.some((part) => ["..", ".", "", ".git"].includes(part)) &&
    !isInstalledPackage(path)
  ) {
    return { path: normalize(path), content };
  }
  throw new InputError(
    `A test cannot lie at ${JSON.stringify(path)}.`,
    "Give a file's path relative to the repository root.",
  );
}

function checkOf(request: FlipRequest, runner: RunnerName | undefined): FlipCheck {
  const { buggy, fixed, commits, command, only, expect, env, rounds = defaultRounds } = request;
  if (!Number.isInteger(rounds) || rounds < fewestRounds) {
    throw new InputError(`${rounds} rounds cannot make a proof.`, `Ask for ${fewestRounds} or more.`);
  }
  return {
    type: "flip",
    test: checked(request.test),
    supportFiles: request.supportFiles?.map(checked),
    buggy: { tree: buggy.tree, commit: commits?.buggy },
    fixed: fixed && { tree: fixed.tree, commit: commits?.fixed },
    runner,
    command,
    only: only?.length ? [...only] : undefined,
    expected: expect,
    publicNames: request.publicNames?.length ? [...request.publicNames] : undefined,
    env,
    rounds,
  };
}

async function overlaysFor(project: Project, { test, supportFiles = [] }: FlipCheck, isInline: boolean) {
  const content = await withTestsOf(test, isInline ? await project.read(test.path) : undefined);
  return { ...Object.fromEntries(supportFiles.map((file) => [file.path, file.content])), [test.path]: content };
}

/** The buggy state's manifests with the fixed state's labels, for the disguised round. */
async function relabelledManifests({ files }: Change, { buggy, fixed }: Both<Project>, support?: TestSupport) {
  const relabelled: Record<string, string> = {};
  for (const { path } of files.every(({ kind }) => kind === "inert") ? [] : files) {
    const text = await support?.relabel?.(path, buggy, fixed);
    if (text !== undefined) relabelled[path] = text;
  }
  return relabelled;
}

function disguisedFor(side: Side, files: Both<Record<string, string>>, versions: Versions[]) {
  const disguised = versions
    .filter((each) => each[side] !== undefined)
    .flatMap(({ path, buggy = "", fixed = "" }) => {
      const source = languageOf(path);
      return source ? [[path, disguise(files.buggy[path] ?? buggy, files.fixed[path] ?? fixed, source)[side]]] : [];
    });
  return { ...files[side], ...Object.fromEntries(disguised) };
}

function sparing(change: Change, { publicNames = [] }: FlipCheck): Change {
  // A name may end with the number of its arguments, as in `total/2`.
  const others = (names: string[]) => names.filter((name) => !publicNames.includes(name.replace(/\/\d+$/, "")));
  return { ...change, addedNames: others(change.addedNames), gainedWords: others(change.gainedWords) };
}

/** The runner, and the files that are code to its tests. The user's own command may run code of any language. */
async function chooseRunner({ runner: named, command, test }: FlipRequest, project: Project) {
  if (command) {
    // A faulty command is the user's to mend, so it is reported before any trial.
    await loadCommandRunner(command);
    return { runner: commandRunnerName, mayRun: (path: string) => languageOf(path) !== undefined };
  }
  const runner = named ?? (await runnerFor(project, test));
  const { ecosystem, support } = runner ? await loadRunner(runner) : {};
  return { runner, support, mayRun: (path: string) => ecosystemOf(path) === ecosystem };
}

/** Gives both sides the test files of one, and notes how else they differ. Nothing is run. */
export async function prepareFlip(request: FlipRequest, testsFrom: Side): Promise<Prepared> {
  const { buggy, fixed = buggy } = request;
  const [fixedProject, changed] = await Promise.all([openProject(fixed), changedPaths(buggy, fixed)]);
  const { runner, support, mayRun } = await chooseRunner(request, fixedProject);
  const check = checkOf(request, runner);
  const { test, supportFiles = [] } = check;
  const isInline = !isTestPath(test.path) && (support?.inline?.has(test.content) ?? false);

  const paths = changed.map(({ path }) => path);
  // A test must not flip merely because one side lacks a file's content.
  const leftOut = new Set((await Promise.all([buggy, fixed].map(listLeftOut))).flat());
  const carried = paths.filter((path) => isTestPath(path) || leftOut.has(path));
  const snapshots =
    testsFrom === "fixed"
      ? { buggy: await graftSnapshot(buggy, fixed, carried), fixed }
      : { buggy, fixed: await graftSnapshot(fixed, buggy, carried) };
  const projects = {
    buggy: await openProject(snapshots.buggy),
    fixed: snapshots.fixed === fixed ? fixedProject : await openProject(snapshots.fixed),
  };

  // A file with an unusual name counts as a test if the buggy state lacks it.
  const isProduct = (file: TestFile) => !isTestPath(file.path) && projects.buggy.paths.has(file.path);
  const replacesProduct =
    supportFiles.some(isProduct) || (isInline ? !projects.buggy.paths.has(test.path) : isProduct(test));
  const product = paths.filter((path) => !isTestPath(path) && !leftOut.has(path) && (path !== test.path || isInline));
  const parse = await requireParser(test.path);
  const { change, versions } = runner
    ? await readChange(snapshots, projects, product, { mayRun, parse, inline: support?.inline })
    : { change: noChange, versions: [] };

  const files = {
    buggy: await overlaysFor(projects.buggy, check, isInline),
    fixed: await overlaysFor(projects.fixed, check, isInline),
  };
  const renamed = await withHelpersRenamed(versions, { change, check, parse, fixed: snapshots.fixed });

  const manifests = { buggy: await relabelledManifests(change, projects, support), fixed: {} };
  const setupOf = (side: Side): Setup => ({
    snapshot: snapshots[side],
    project: projects[side],
    files: files[side],
    disguisedFiles: { ...manifests[side], ...disguisedFor(side, files, renamed) },
  });
  return {
    opening: {
      type: "flip",
      check,
      change: sparing(change, check),
      carried: testsFrom === "fixed" ? carried : [],
      replacesProduct,
    },
    setups: { buggy: setupOf("buggy"), fixed: setupOf("fixed") },
  };
}
