import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isWithin } from "@crossexamine/core/internal";
import { statOf } from "@crossexamine/ecosystems/kit";
import { inPlace, type Job } from "../sandbox/sandbox.ts";
import type { Carried } from "../snapshot/snapshot.ts";
import { type Checkout, setFileTimes, syncCheckout } from "./checkout.ts";
import { cloneInto, originalsOf, recordClones, untouchedClones } from "./clones.ts";
import { isRealFolder, writeInside } from "./files.ts";
import type { Provisions } from "./provisions.ts";
import { repoint } from "./repoint.ts";

export interface FillRequest {
  checkout: Checkout;
  provisions: Provisions;
  scratch: string;
  files: Record<string, string | Uint8Array>;
  signal?: AbortSignal;
}

type Filled = Pick<Job, "project" | "additions" | "throwaway">;

/** Leaves out what belongs to a package that the snapshot lacks, and never covers a file of the snapshot. */
function thatFit(carried: Carried[], { files }: Checkout): Carried[] {
  return carried.filter(({ path }) => isRealFolder(files, dirname(path)) && !statOf(join(files, path)));
}

/** With overlays nothing is copied, and no run can change the checkout. */
export async function fillWithOverlays({ checkout, provisions, scratch, files, signal }: FillRequest): Promise<Filled> {
  const { root, stateDir } = checkout.snapshot.repository;
  if (checkout.formerTree !== checkout.snapshot.tree) await syncCheckout(checkout, { signal });
  if (provisions.timing) await setFileTimes(checkout, provisions.timing, true);

  const additions = join(scratch, "additions");
  mkdirSync(additions);
  const throwaway = provisions.toolchains.caches.map(inPlace);
  const carried = [...provisions.dependencies, ...provisions.buildCaches, ...provisions.output];
  for (const { path, source } of thatFit(carried, checkout)) {
    const stats = statOf(source);
    if (stats?.isFile()) writeInside(additions, path, readFileSync(source));
    if (!stats?.isDirectory()) continue;
    throwaway.push({ source, target: join(root, path) });
    // The scripts of a linked environment name its real place.
    if (source !== join(root, path) && !isWithin(source, stateDir)) throwaway.push(inPlace(source));
  }
  for (const [path, content] of Object.entries(files)) writeInside(additions, path, content);
  return { project: { source: checkout.files, target: root }, additions, throwaway };
}

/** Without overlays, dependencies are cloned, and the clones serve until an install or a run changes them. */
export async function fillWithClones(request: FillRequest, relocated: boolean): Promise<Filled> {
  const { checkout, provisions, files, signal } = request;
  const { root } = checkout.snapshot.repository;
  const copy = checkout.files;
  const placeable = () => provisions.dependencies.filter(({ path }) => isRealFolder(copy, dirname(path)));

  // A build cache can be huge, so the checkout builds and keeps one of its own.
  const keep = [...provisions.dependencies, ...provisions.buildCaches].map(({ path }) => path);
  const [untouched] = await Promise.all([
    untouchedClones(checkout, placeable(), signal),
    syncCheckout(checkout, { keep, signal }),
  ]);
  const dependencies = placeable();
  const originals = originalsOf(dependencies);
  const allThere = dependencies.every(({ path }) => statOf(join(copy, path)));
  const intact = allThere && untouched?.originals === originals ? untouched : undefined;
  if (!intact) await cloneInto(checkout, dependencies, signal);
  await cloneInto(checkout, thatFit(provisions.output, checkout), signal);
  if (provisions.timing) await setFileTimes(checkout, provisions.timing, false);
  if (relocated) await repoint({ root, copy, dependencies, formerPlace: intact?.place }, signal);
  await recordClones(checkout, dependencies, { originals, census: intact?.census });

  for (const [path, content] of Object.entries(files)) writeInside(copy, path, content);
  return { project: { source: copy, target: relocated ? copy : root }, throwaway: [] };
}

/** The files in an overlay's upper folder: all that a run wrote or deleted, even if it then undid the edit. */
export function writtenFiles(upper: string, folder = upper): string[] {
  if (!isReadableFolder(folder)) return [relative(upper, folder)];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? writtenFiles(upper, path) : relative(upper, path);
  });
}

const isReadableFolder = (folder: string) => ((statOf(folder)?.mode ?? 0) & 0o500) === 0o500;
