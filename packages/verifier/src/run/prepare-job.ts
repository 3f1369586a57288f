import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { Repository } from "../git/repository.ts";
import { inPlace, type Job, type Overlay, runFolder } from "../sandbox/sandbox.ts";
import type { Checkout } from "./checkout.ts";
import { baseFolderVariables, hostVariablesBut, valuesOf } from "./environment.ts";
import { fillWithClones, fillWithOverlays } from "./fill-checkout.ts";
import { lastingHome, layOutHome, linkedHome, toolchainMounts } from "./home.ts";
import { packObjects, placeRepository } from "./own-repository.ts";
import type { Provisions } from "./provisions.ts";
import { pathReplacer } from "./repoint.ts";
import { inRounds } from "./rounds.ts";
import type { CacheLayers, SandboxRun } from "./sandbox-run.ts";

export const mapValues = (values: Record<string, string>, change: (value: string) => string) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(value)]));

function makeFolder(...parts: string[]): string {
  mkdirSync(join(...parts), { recursive: true });
  return join(...parts);
}

function withCacheLayer(mounts: Overlay[], { target, layer, fill }: NonNullable<SandboxRun["cache"]>): Overlay[] {
  const { source = makeFolder(layer, "empty"), layers = [] } = mounts.find((mount) => mount.target === target) ?? {};
  const upper = makeFolder(layer, "upper");
  makeFolder(layer, "work");
  const cache = fill ? { source, target, layers, keepIn: layer } : { source, target, layers: [...layers, upper] };
  return [...mounts.filter((mount) => mount.target !== target), cache];
}

function withLayers(mounts: Overlay[], { target, folders }: CacheLayers): Overlay[] {
  const own = mounts.find((mount) => mount.target === target);
  const [source, ...layers] = own ? [own.source, ...folders] : folders;
  return source ? [...mounts.filter((mount) => mount !== own), { source, target, layers }] : mounts;
}

/** Without mounts, the command is pointed at the copy and at stand-ins for the home and temporary folders. */
async function relocate(job: Job, repository: Repository, provisions: Provisions, scratch: string): Promise<Job> {
  const copy = job.project.source;
  const folders = { HOME: linkedHome(job.toolchains, scratch), TMPDIR: makeFolder(scratch, "tmp") };
  const intoCopy = pathReplacer([repository.root], copy);
  const baseFolders = mapValues(valuesOf(baseFolderVariables), pathReplacer([homedir()], folders.HOME));
  const homes: Record<string, string> = {};
  for (const [name, real] of Object.entries(provisions.lastingHomes)) {
    homes[name] = await lastingHome(real, job.toolchains, repository);
  }
  return {
    ...job,
    argv: job.argv.map(intoCopy),
    env: {
      ...mapValues(job.env, intoCopy),
      ...folders,
      ...baseFolders,
      ...homes,
      GIT_CEILING_DIRECTORIES: dirname(copy),
    },
    readOnly: [...job.readOnly, ...Object.values(homes).map(inPlace)],
    writable: [...job.writable, ...Object.values(folders).map(inPlace)],
  };
}

/** The paths that the copy may have beside the snapshot's. */
function extrasOf(provisions: Provisions): string[] {
  const { dependencies, buildCaches, output, staleOutput, harmless, standIns, grants, facts } = provisions;
  const carried = [...dependencies, ...buildCaches, ...output, ...staleOutput].map(({ path }) => path);
  return [
    ...carried,
    ...harmless,
    ...standIns,
    ...grants.envFiles,
    ...facts.oddNames.map((name) => Buffer.from(name, "latin1").toString()),
  ];
}

export async function prepareJob(
  run: SandboxRun,
  provisions: Provisions,
  checkout: Checkout,
  scratch: string,
): Promise<Job> {
  const { layout } = run.sandbox;
  const request = {
    checkout,
    provisions,
    scratch,
    files: run.files ?? {},
    keepsWrites: !!run.inspect,
    signal: run.signal,
  };
  const filled = await (layout === "overlay"
    ? fillWithOverlays(request)
    : fillWithClones(request, layout === "relocate"));
  const job: Job = {
    ...filled,
    argv: run.loop ? inRounds(run.argv, run.loop) : [...run.argv],
    cwd: join(filled.project.target, run.cwd),
    env: { ...provisions.env, HOME: homedir() },
    hostVariables: hostVariablesBut(run.snapshot.installation?.env),
    toolchains: await toolchainMounts(provisions.toolchains, scratch),
    readOnly: run.helpersDir ? [inPlace(run.helpersDir)] : [],
    writable: run.outputDir ? [inPlace(run.outputDir)] : [],
    allowNetwork: provisions.allowNetwork,
    ports: provisions.grants.ports,
    decoyPorts: run.decoyPorts,
  };
  if (run.withGit) {
    const objects = runFolder(run.sandbox, await packObjects(checkout, run.signal));
    placeRepository(checkout, filled.additions ?? checkout.files, objects.target, extrasOf(provisions));
    job.readOnly.push(objects);
  }
  if (layout === "overlay" && run.recordWrites) {
    job.recordWritesIn = join(scratch, "writes");
    for (const part of ["upper", "work"]) makeFolder(job.recordWritesIn, part);
  }
  job.throwaway = (run.precompiled ?? []).reduce(withLayers, job.throwaway);
  if (layout === "overlay" && run.cache) job.throwaway = withCacheLayer(job.throwaway, run.cache);
  const ownCaches = layout === "overlay" ? [] : provisions.ownCaches;
  for (const name of [...ownCaches, ...Object.keys(provisions.ownHomes)]) {
    const folder = runFolder(run.sandbox, makeFolder(checkout.folder, name.toLowerCase()));
    const home = provisions.ownHomes[name];
    if (home) layOutHome(folder.source, home);
    job.writable.push(folder);
    job.env[name] = folder.target;
  }
  return layout === "relocate" ? relocate(job, run.snapshot.repository, provisions, scratch) : job;
}
