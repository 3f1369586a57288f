import { basename, join } from "node:path";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { statOf } from "../snapshot/working-files.ts";
import { environmentFor } from "./environment.ts";
import { digestOf, pathsIn } from "./files.ts";
import { chooseOutput } from "./generated-output.ts";
import { type Carried, findIgnored, type Ignored, isVirtualEnv, sitePackagesOf } from "./installed.ts";
import { compareWithLive, type LiveComparison } from "./live-comparison.ts";
import { outsideSitePackages, ownInstalls } from "./python-path.ts";
import { findToolchains, type Toolchains } from "./toolchains.ts";
import { activation } from "./virtual-env.ts";

export interface Run {
  snapshot: Snapshot;
  sandbox: Sandbox;
  argv: readonly string[];
  /** Relative to the repository root. */
  cwd: string;
  allowNetwork?: boolean;
  /** The names of variables to pass on. From the user's settings only. */
  passEnv?: readonly string[];
  signal?: AbortSignal;
}

/** What a run gets from this machine, beside the snapshot. */
export interface Provisions extends Ignored {
  /** Build output that is withheld because it may come from other sources than the snapshot's. */
  staleOutput: Carried[];
  /** Present when a carried cache judges by file times, which must then be set right. */
  timing?: LiveComparison;
  toolchains: Toolchains;
  /** The site-packages folders outside the repository. */
  outsidePackages: string[];
  env: Record<string, string>;
  /** Leads into the repository, so it is set only inside the sandbox. */
  activation: Record<string, string>;
  allowNetwork: boolean;
}

/** `tsc --build` skips a project whose files are older than such a record. */
function holdsBuildInfo({ source }: Carried): boolean {
  const entries = [".tmp", ".cache"].flatMap((cache) => pathsIn(join(source, cache)));
  return entries.some((path) => /tsbuildinfo$|^(?:tsc|typescript)$/.test(basename(path)));
}

export async function gatherProvisions(run: Run): Promise<Provisions> {
  const { snapshot, sandbox, signal } = run;
  const { repository, installation } = snapshot;
  const { root } = repository;
  // The user granted these to their own projects.
  const { allowNetwork = false, passEnv = [] } = repository.remote ? {} : run;
  const { dependencies, buildCaches, output } = installation
    ? { dependencies: installation.dependencies, buildCaches: [], output: [] }
    : await findIgnored(repository, signal);
  const unbuilt = installation?.unbuilt.map((path) => ({ path, source: join(root, path), stamp: "" })) ?? [];
  const hasTimedCache = buildCaches.length > 0 || (!installation && dependencies.some(holdsBuildInfo));
  const live = hasTimedCache || output.length > 0 ? await compareWithLive(snapshot, signal) : undefined;
  const { current, stale } = live ? chooseOutput(root, output, live) : { current: [], stale: unbuilt };
  const hasMakeOutput = current.some(({ path }) => basename(path) === "build");

  // Python would load an installed copy of the project, or the live one, unless the snapshot's comes first.
  const virtualEnvs = dependencies.map(({ source }) => source).filter(isVirtualEnv);
  const outsidePackages = installation ? [] : outsideSitePackages(root, run.cwd);
  const misleading = [
    ...ownInstalls(root, virtualEnvs.flatMap(sitePackagesOf)).filter(({ editable }) => !editable),
    ...ownInstalls(root, outsidePackages).filter(({ editable }) => !editable || sandbox.layout === "relocate"),
  ];
  const pythonPath = misleading.map(({ sources }) => sources);

  return {
    dependencies,
    buildCaches,
    output: current,
    staleOutput: stale,
    timing: hasTimedCache || hasMakeOutput ? live : undefined,
    toolchains: findToolchains(root, run.argv[0] ?? "", virtualEnvs),
    outsidePackages,
    env: environmentFor({
      root,
      allowNetwork,
      passEnv,
      hasVirtualEnv: virtualEnvs.length > 0,
      pythonPath,
      installation,
    }),
    // A container has a PATH of its own, and lacks the environment's Python.
    activation: installation || sandbox.isolation === "container" ? {} : activation(root, run.cwd, dependencies),
    allowNetwork,
  };
}

/** Differs when the same tree could give another result. */
export function fingerprintOf({ dependencies, output, toolchains, outsidePackages, env }: Provisions): string {
  const installed = [...dependencies, ...output].map(({ stamp }) => stamp);
  const tools = [...toolchains.programs, ...outsidePackages].map((path) => [path, statOf(path)?.ctimeMs]);
  return digestOf([installed, tools, Object.entries(env).sort()]);
}
