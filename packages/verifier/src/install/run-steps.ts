import { mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { maskSecrets, secretValues } from "@crossexamine/core";
import { toolchains as known } from "@crossexamine/ecosystems";
import type { ProcessResult } from "@crossexamine/watchdog";
import type { Checkout } from "../run/checkout.ts";
import { environmentFor, hostVariablesBut } from "../run/environment.ts";
import { linkedHome, toolchainMounts } from "../run/home.ts";
import { mapValues } from "../run/prepare-job.ts";
import { pathReplacer } from "../run/repoint.ts";
import { findToolchains } from "../run/toolchains.ts";
import { launch } from "../sandbox/launch.ts";
import { inPlace, type Job, runFolder, type Sandbox } from "../sandbox/sandbox.ts";
import type { Plan } from "./plan.ts";
import { loadInstallers, readRegistries } from "./registries.ts";

export interface InstallSettings {
  sandbox: Sandbox;
  /** For all the steps of one project. */
  deadlineMs: number;
  signal?: AbortSignal;
}

/** A command that did not succeed. Its output is masked. */
export interface Mishap extends Pick<ProcessResult, "ending" | "exitCode" | "output"> {
  argv: string[];
}

export interface StepsOutcome {
  installed: boolean;
  /** The first failure of each step that had one. If nothing was installed, the last of these is the cause. */
  mishaps: Mishap[];
}

/** Runs inside the sandbox, with the arguments FOLDERS COMMAND…, and keeps the PATH of a container's image. */
const withPrograms = ["/bin/sh", "-c", 'PATH=$1$PATH; shift; exec "$@"', "install"];

async function prepare(plan: Plan, { snapshot, files }: Checkout, sandbox: Sandbox, scratch: string) {
  const { root } = snapshot.repository;
  const relocated = sandbox.layout === "relocate";
  const target = relocated ? files : root;
  const intoPlace = pathReplacer([root], target);
  const work = runFolder(sandbox, join(scratch, "work"));
  const installers = await loadInstallers();
  const registries = readRegistries(installers);
  const needs = known.needs({
    root,
    cwd: plan.folder,
    dependencies: [],

    allowNetwork: true,
    isOwnInstall: true,
    layout: sandbox.layout,
  });
  const toolchains = await toolchainMounts(findToolchains(root, "", needs), scratch);
  const home = relocated ? linkedHome(toolchains, scratch) : homedir();
  mkdirSync(work.source);
  for (const [name, text] of Object.entries(registries.files)) writeFileSync(join(work.source, name), text);
  // Nothing is cached from one installation to the next, where one state's scripts could plant it for another.
  const caches = ["XDG_CACHE_HOME", ...installers.flatMap(({ cacheVariables = [] }) => cacheVariables)];
  const inWorkFolder = [...caches, ...Object.keys(registries.files)].map((name) => [name, join(work.target, name)]);
  const programs = (plan.programFolders ?? []).map((folder) => join(target, plan.folder, folder) + delimiter);
  const job: Job = {
    argv: [...withPrograms, programs.join("")],
    cwd: join(target, plan.folder),
    env: { ...mapValues(environmentFor(needs.env), intoPlace), ...registries.env, HOME: home },
    hostVariables: hostVariablesBut(),
    project: { source: files, target },
    keepsWrites: true,
    throwaway: [],
    toolchains,
    readOnly: registries.paths.map(inPlace),
    writable: relocated ? [work, inPlace(home)] : [work],
    allowNetwork: true,
  };
  // These name places inside the sandbox, and would mislead a container engine.
  const variables = {
    ...Object.fromEntries(inWorkFolder),
    TMPDIR: work.target,
    ...mapValues({ ...plan.installEnv, ...plan.env }, intoPlace),

    GIT_CEILING_DIRECTORIES: dirname(target),
    GIT_TERMINAL_PROMPT: "0",
  };
  return { job, variables, intoPlace };
}

/** Runs a plan's steps in the sandbox, with the network, and leaves what they wrote in the checkout. */
export async function runSteps(
  plan: Plan,
  checkout: Checkout,
  settings: InstallSettings,
  scratch: string,
): Promise<StepsOutcome> {
  const { sandbox, signal } = settings;
  const { job, variables, intoPlace } = await prepare(plan, checkout, sandbox, scratch);
  const end = Date.now() + settings.deadlineMs;
  let launches = 0;

  async function attempt(argv: string[]): Promise<Mishap | undefined> {
    const deadlineMs = Math.max(end - Date.now(), 1);
    const limits = { deadlineMs, idleMs: deadlineMs, outputBytes: 1024 * 1024 };
    const folder = join(scratch, `launch-${launches++}`);
    mkdirSync(folder);
    const command = { ...job, argv: [...job.argv, ...argv.map(intoPlace)] };
    const { ending, exitCode, output, stderr } = await launch(sandbox, command, {
      scratch: folder,
      variables,
      limits,
      signal,
    });
    signal?.throwIfAborted();
    return exitCode === 0
      ? undefined
      : { argv, ending, exitCode, output: maskSecrets(output || stderr, secretValues(process.env)) };
  }

  const mishaps: Mishap[] = [];
  for (const { ways, optional } of plan.steps) {
    const failures: Mishap[] = [];
    for (const argv of ways) {
      const failure = await attempt(argv);
      if (!failure) break;
      if (failure.ending !== "exited") return { installed: false, mishaps: [...mishaps, failure] };
      failures.push(failure);
    }
    mishaps.push(...failures.slice(0, 1));
    if (failures.length === ways.length && !optional) return { installed: false, mishaps };
  }
  return { installed: true, mishaps };
}
