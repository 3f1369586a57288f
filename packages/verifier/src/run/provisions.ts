import { basename, join, normalize } from "node:path";
import { isWithin } from "@crossexamine/core";
import { toolchains as known, type RunNeeds } from "@crossexamine/ecosystems";
import { statOf } from "@crossexamine/ecosystems/kit";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { learnSecrets } from "../secrets/learn.ts";
import { listLeftOut } from "../snapshot/left-out.ts";
import type { Carried, Snapshot } from "../snapshot/snapshot.ts";
import { environmentFor, valuesOf } from "./environment.ts";
import { digestOf } from "./files.ts";
import { chooseOutput } from "./generated-output.ts";
import { type Granted, grantedTo } from "./grants.ts";
import { chooseHarmless } from "./ignored-files.ts";
import type { Ignored } from "./installed.ts";
import { compareWithLive, type LiveComparison } from "./live-comparison.ts";
import { unusualModes } from "./modes-and-times.ts";
import { findToolchains, type Toolchains } from "./toolchains.ts";
import { findUntrackedFacts, noFacts, type UntrackedFacts } from "./untracked-facts.ts";
import { readWorkingTree } from "./working-tree.ts";

/** What a run does not get of the user's: ignored paths from the root, and the names of variables. */
export interface Withheld {
  files: string[];
  variables: string[];
}

export interface Run {
  snapshot: Snapshot;
  sandbox: Sandbox;
  argv: readonly string[];
  /** Relative to the repository root. */
  cwd: string;
  allowNetwork?: boolean;
  /** The names of variables to pass on. From the user's settings only. */
  passEnv?: readonly string[];
  /** With false, the run gets none of the sandbox's `grants`. */
  useGrants?: boolean;
  /** Ignored files to give to the run, by path from the root. One that may hold a secret stays out. */
  carry?: readonly string[];
  /** Empty files and dummy values take the place of these. See `findWithheld`. */
  standIns?: Withheld;
  /** Notes which names of the user's home folder the command looks up. It then sees those names, and no content. */
  watchesHome?: boolean;
  /** A tree on which the same tool is about to run again, so that what it has compiled there is left as it is. */
  sparedTree?: string;
  /**
   * Names a stretch of time in which the machine stays as it is. A result that may depend on the moment, such as one
   * that lacked something or used a service, stands in only on the same occasion.
   */
  occasion?: string;
  signal?: AbortSignal;
}

/** What a run gets from this machine, beside the snapshot. */
export interface Provisions
  extends Ignored,
    Required<Pick<RunNeeds, "watched" | "scratchVariables" | "ownHomes" | "standInHomes">> {
  /** Build output that is withheld because it may come from other sources than the snapshot's. */
  staleOutput: Carried[];
  /** The output that this run is to bring up to date. */
  rebuilds?: string[];
  /** Absent if the snapshot has an installation of its own, and takes nothing from a working tree. */
  live?: LiveComparison;
  facts: UntrackedFacts;
  /** The ignored files that are copied: fixtures, and those that the caller named. */
  harmless: string[];
  /** The files that the snapshot lists but does not hold. They count as hidden. */
  leftOut: string[];
  /** The hidden paths for which the copy has an empty file or folder, or the real file if it is among those. */
  standIns: string[];
  /** Something of the user's that the run gets judges by file times. */
  isTimed: boolean;

  toolchains: Toolchains;
  env: Record<string, string>;
  /** Leads into the repository, so it is set only inside the sandbox. */
  activation: Record<string, string>;
  allowNetwork: boolean;
  grants: Granted;
  /** The values to mask in whatever the run gives. */
  secrets: string[];
  /** The values from the repository's secret files, which are masked too. */
  learnt: readonly string[];
}

const dummyValue = "stand-in";

async function fromWorkingTree(run: Run) {
  const { repository } = run.snapshot;
  const { snapshot, ignored } = await readWorkingTree(repository, run);
  const live = await compareWithLive(run.snapshot, snapshot);
  const { dependencies, buildCaches, output, hidden } = ignored;
  const known = [...dependencies, ...buildCaches, ...output].map(({ path }) => path);
  const facts = findUntrackedFacts(repository, live, new Set([...known, ...hidden]));
  const { current } = output.length > 0 ? await chooseOutput(repository.root, output, live) : { current: [] };
  return { ...ignored, live, facts, current: current.filter(isUsableAsItIs) };
}

/** Only its own tool can say whether a build folder is up to date, so it always goes through a build. */
const isUsableAsItIs = ({ source }: Carried) => !known.isBuildFolder(source);

function fromInstallation({ installation, repository }: Snapshot) {
  const output = installation?.unbuilt.map((path) => ({ path, source: join(repository.root, path), stamp: "" })) ?? [];
  const dependencies = installation?.dependencies ?? [];
  return { dependencies, buildCaches: [], output, hidden: [], live: undefined, facts: noFacts, current: [] };
}

export async function gatherProvisions(run: Run): Promise<Provisions> {
  const { snapshot, sandbox, standIns } = run;
  const { repository, installation } = snapshot;
  const { root } = repository;
  // The user granted these to their own projects.
  const { allowNetwork = false, passEnv = [] } = repository.remote ? {} : run;
  const grants = grantedTo(run);
  const isOwnInstall = installation !== undefined;
  const found: Awaited<ReturnType<typeof fromWorkingTree>> | ReturnType<typeof fromInstallation> =
    isOwnInstall || repository.remote ? fromInstallation(snapshot) : await fromWorkingTree(run);
  const { dependencies, buildCaches, live, facts } = found;
  const [leftOut, learnt] = await Promise.all([listLeftOut(snapshot), learnSecrets(repository)]);
  const [current, hidden]: [Carried[], string[]] = [found.current, [...found.hidden, ...leftOut]];
  const context = { root, cwd: run.cwd, dependencies, allowNetwork, isOwnInstall, layout: sandbox.layout };
  const needs = known.needs(context);
  const dummies = Object.fromEntries((standIns?.variables ?? []).map((name) => [name, dummyValue]));
  const env = environmentFor(needs.env, passEnv, installation);

  return {
    dependencies,
    buildCaches,
    output: current,
    staleOutput: found.output.filter((each) => !current.includes(each)),
    hidden,
    leftOut,
    live,
    facts,
    harmless: chooseHarmless(root, hidden, run.carry),
    standIns: (standIns?.files ?? []).map(normalize).filter((path) => hidden.some((each) => isWithin(path, each))),
    isTimed: needs.judgesByTime || current.some(({ path }) => basename(path) === "build"),

    toolchains: findToolchains(root, run.argv[0] ?? "", needs, sandbox.layout === "overlay"),
    watched: [...needs.watched, ...grants.envFiles.map((path) => join(root, path))],
    scratchVariables: needs.scratchVariables,
    // An image's tools have homes of their own, and a container shows nothing that ours would link to.
    ownHomes: sandbox.isolation === "container" ? {} : needs.ownHomes,
    standInHomes: needs.standInHomes,
    env,
    activation: {
      ...Object.fromEntries(Object.entries(dummies).filter(([name]) => !(name in env))),
      // A container has a PATH of its own, and lacks the programs that the project's environment links to.
      ...(!installation && sandbox.isolation !== "container" && needs.activation),
    },
    allowNetwork,
    grants,
    secrets: [...Object.values(valuesOf(passEnv)), ...grants.values],
    learnt,
  };
}

/** Differs when the same tree could give another result. File times are left to `digestOfTimes`. */
export function fingerprintOf(provisions: Provisions, root: string): string {
  const { dependencies, output, toolchains, watched, env, activation, live, facts, standIns, grants } = provisions;
  const installed = [...dependencies, ...output].map(({ stamp }) => stamp);
  const copied = provisions.harmless.map((path) => join(root, path));
  const files = [...toolchains.started, ...toolchains.programs, ...watched, ...copied].map((path) => [
    path,
    statOf(path)?.ctimeMs,
  ]);
  const likeness = [facts.emptyFolders, live && unusualModes(live, facts.folders)];
  return digestOf([
    installed,
    files,
    Object.entries({ ...env, ...activation }).sort(),
    likeness,
    standIns,
    grants.ports,
    // Two runs that are masked differently could not be compared: an old failure would seem to have a new name.
    provisions.learnt,
  ]);
}
