import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { toolchains } from "@crossexamine/ecosystems";
import { inPlace, type Job, runFolder } from "../sandbox/sandbox.ts";
import type { Checkout, Places } from "./checkout.ts";
import { baseFolderVariables, hostVariablesBut, valuesOf } from "./environment.ts";
import { makeFolder } from "./files.ts";
import { type FillRequest, fillWithClones, fillWithOverlays } from "./fill-checkout.ts";
import { imitate, layOutHome, linkedHome, toolchainMounts } from "./home.ts";
import { packObjects, placeRepository } from "./own-repository.ts";
import { lentByMount } from "./place-extras.ts";
import type { Provisions } from "./provisions.ts";
import { pathReplacer } from "./repoint.ts";
import { inRounds } from "./rounds.ts";
import type { SandboxRun } from "./sandbox-run.ts";

export const mapValues = (values: Record<string, string>, change: (value: string, name: string) => string) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(value, name)]));

export function withCacheLayer(job: Job, { target, layer, fill }: NonNullable<SandboxRun["cache"]>): Job {
  const mounts = job.throwaway;
  const { source = makeFolder(layer, "empty"), layers = [] } = mounts.find((mount) => mount.target === target) ?? {};
  const upper = makeFolder(layer, "upper");
  makeFolder(layer, "work");
  const cache = fill ? { source, target, layers, keepIn: layer } : { source, target, layers: [...layers, upper] };
  return { ...job, throwaway: [...mounts.filter((mount) => mount.target !== target), cache] };
}

/** Without mounts, the command is pointed at the copy and at stand-ins for the home and temporary folders. */
function relocate(job: Job, root: string, provisions: Provisions, { scratch, short }: Places): Job {
  const copy = job.project.source;
  const folders = { HOME: linkedHome(job.toolchains, scratch), TMPDIR: makeFolder(short, "tmp") };
  const intoCopy = pathReplacer([root], copy);
  const baseFolders = mapValues(valuesOf(baseFolderVariables), pathReplacer([homedir()], folders.HOME));
  const homes = mapValues(provisions.standInHomes, (real, name) => imitate(real, join(scratch, name), job.toolchains));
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
    writable: [...job.writable, ...Object.values({ ...folders, ...homes }).map(inPlace)],
  };
}

/** The paths that the copy may have beside the snapshot's. */
function extrasOf(provisions: Provisions): string[] {
  const { dependencies, buildCaches, output, staleOutput, harmless, standIns, grants } = provisions;
  const carried = [...dependencies, ...buildCaches, ...output, ...staleOutput].map(({ path }) => path);
  return [...carried, ...harmless, ...standIns, ...grants.envFiles];
}

export async function prepareJob(
  run: SandboxRun,
  provisions: Provisions,
  { caches, isCompiled }: Pick<FillRequest, "caches" | "isCompiled">,
  checkout: Checkout,
  places: Places,
): Promise<Job> {
  const { scratch } = places;
  const { layout } = run.sandbox;
  const request = {
    checkout,
    provisions,
    caches,
    isCompiled,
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
    const objects = runFolder(run.sandbox, await packObjects(checkout));
    placeRepository(checkout, filled.additions ?? checkout.files, objects.target, [
      ...extrasOf(provisions),
      ...caches.flatMap(({ path }) => path ?? []),
    ]);
    job.readOnly.push(objects);
  }
  if (layout === "overlay" && run.recordWrites) {
    job.recordWritesIn = join(scratch, "writes");
    for (const part of ["upper", "work"]) makeFolder(job.recordWritesIn, part);
  }
  for (const name of [...provisions.scratchVariables, ...Object.keys(provisions.ownHomes)]) {
    if (caches.some(({ variable }) => variable === name)) continue;
    const folder = runFolder(run.sandbox, makeFolder(scratch, name));
    const home = provisions.ownHomes[name];
    if (home) layOutHome(folder.source, home);
    job.writable.push(folder);
    job.env[name] = folder.target;
  }
  const { root } = run.snapshot.repository;
  if (layout !== "relocate") {
    job.readOnly.push(...lentByMount(provisions, root).map((path) => inPlace(join(root, path))));
    return job;
  }
  const relocated = relocate(job, root, provisions, places);
  if (run.sandbox.isolation === "seatbelt")
    Object.assign(relocated.env, toolchains.underSeatbelt(relocated.env.TMPDIR ?? ""));
  return relocated;
}
