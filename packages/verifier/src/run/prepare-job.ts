import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { Repository } from "../git/repository.ts";
import { inPlace, type Job, type Overlay, runFolder } from "../sandbox/sandbox.ts";
import type { Checkout } from "./checkout.ts";
import { hostVariablesBut, valuesOf } from "./environment.ts";
import { furnishWithClones, furnishWithOverlays } from "./furnish.ts";
import type { GoLayers } from "./go-layer.ts";
import { linkedCargoHome, linkedHome, toolchainMounts } from "./home.ts";
import { baseFolderVariables } from "./known-toolchains.ts";
import type { Provisions } from "./provisions.ts";
import { pathReplacer } from "./repoint.ts";
import type { SandboxRun } from "./run-in-sandbox.ts";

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

function withGoLayers(mounts: Overlay[], { target, folders }: GoLayers): Overlay[] {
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
  const usesCargo = provisions.buildCaches.length > 0;
  const cargo: Record<string, string> = usesCargo
    ? { CARGO_HOME: await linkedCargoHome(job.toolchains, repository) }
    : {};
  return {
    ...job,
    argv: job.argv.map(intoCopy),
    env: {
      ...mapValues(job.env, intoCopy),
      ...folders,
      ...baseFolders,
      ...cargo,
      GIT_CEILING_DIRECTORIES: dirname(copy),
    },
    readOnly: [...job.readOnly, ...Object.values(cargo)],
    writable: [...job.writable, ...Object.values(folders).map(inPlace)],
  };
}

export async function prepareJob(
  run: SandboxRun,
  provisions: Provisions,
  checkout: Checkout,
  scratch: string,
): Promise<Job> {
  const { layout } = run.sandbox;
  const furnishing = { checkout, provisions, scratch, files: run.files ?? {}, signal: run.signal };
  const furnished = await (layout === "overlay"
    ? furnishWithOverlays(furnishing)
    : furnishWithClones(furnishing, layout === "relocate"));
  const job: Job = {
    ...furnished,
    argv: [...run.argv],
    cwd: join(furnished.project.target, run.cwd),
    env: { ...provisions.env, HOME: homedir() },
    hostVariables: hostVariablesBut(run.snapshot.installation?.env),
    toolchains: await toolchainMounts(provisions.toolchains, scratch),
    readOnly: run.helpersDir ? [run.helpersDir] : [],
    writable: run.outputDir ? [inPlace(run.outputDir)] : [],
    allowNetwork: provisions.allowNetwork,
  };
  if (layout === "overlay" && run.recordWrites) {
    job.recordWritesIn = join(scratch, "writes");
    for (const part of ["upper", "work"]) makeFolder(job.recordWritesIn, part);
  }
  if (run.goLayers) job.throwaway = withGoLayers(job.throwaway, run.goLayers);
  if (layout === "overlay" && run.cache) job.throwaway = withCacheLayer(job.throwaway, run.cache);
  if (layout !== "overlay") {
    // Go cannot work from a read-only build cache, so the checkout keeps one of its own.
    const goCache = runFolder(run.sandbox, makeFolder(checkout.folder, "go-build"));
    job.writable.push(goCache);
    job.env.GOCACHE = goCache.target;
  }
  return layout === "relocate" ? relocate(job, run.snapshot.repository, provisions, scratch) : job;
}
