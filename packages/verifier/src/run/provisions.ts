import { basename, join } from "node:path";
import { toolchains as known, type RunNeeds } from "@crossexamine/ecosystems";
import { statOf } from "@crossexamine/ecosystems/kit";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Carried, Snapshot } from "../snapshot/snapshot.ts";
import { environmentFor } from "./environment.ts";
import { digestOf } from "./files.ts";
import { chooseOutput } from "./generated-output.ts";
import { findIgnored, type Ignored } from "./installed.ts";
import { compareWithLive, type LiveComparison } from "./live-comparison.ts";

import { findToolchains, type Toolchains } from "./toolchains.ts";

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
export interface Provisions
  extends Ignored,
    Required<Pick<RunNeeds, "watched" | "ownCaches" | "ownHomes" | "lastingHomes">> {
  /** Build output that is withheld because it may come from other sources than the snapshot's. */
  staleOutput: Carried[];
  /** Present when a carried cache judges by file times, which must then be set right. */
  timing?: LiveComparison;
  toolchains: Toolchains;

  env: Record<string, string>;
  /** Leads into the repository, so it is set only inside the sandbox. */
  activation: Record<string, string>;
  allowNetwork: boolean;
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
  const isOwnInstall = installation !== undefined;
  const needs = known.needs({
    root,
    cwd: run.cwd,
    dependencies,
    buildCaches,
    allowNetwork,
    isOwnInstall,
    layout: sandbox.layout,
  });
  const hasTimedCache = buildCaches.length > 0 || needs.judgesByTime;
  const live = hasTimedCache || output.length > 0 ? await compareWithLive(snapshot, signal) : undefined;
  const { current, stale } = live ? await chooseOutput(root, output, live) : { current: [], stale: unbuilt };
  const hasMakeOutput = current.some(({ path }) => basename(path) === "build");

  return {
    dependencies,
    buildCaches,
    output: current,
    staleOutput: stale,
    timing: hasTimedCache || hasMakeOutput ? live : undefined,
    toolchains: findToolchains(root, run.argv[0] ?? "", needs),
    watched: needs.watched,
    ownCaches: needs.ownCaches,
    // An image's tools have homes of their own, and a container shows nothing that ours would link to.
    ownHomes: sandbox.isolation === "container" ? {} : needs.ownHomes,
    lastingHomes: needs.lastingHomes,
    env: environmentFor(needs.env, passEnv, installation),
    // A container has a PATH of its own, and lacks the programs that the project's environment links to.
    activation: installation || sandbox.isolation === "container" ? {} : needs.activation,
    allowNetwork,
  };
}

/** Differs when the same tree could give another result. */
export function fingerprintOf({ dependencies, output, toolchains, watched, env }: Provisions): string {
  const installed = [...dependencies, ...output].map(({ stamp }) => stamp);
  const tools = [...toolchains.programs, ...watched].map((path) => [path, statOf(path)?.ctimeMs]);
  return digestOf([installed, tools, Object.entries(env).sort()]);
}
