import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isWithin } from "@crossexamine/core";
import { toolchains } from "@crossexamine/ecosystems";
import { statOf } from "@crossexamine/ecosystems/kit";
import { inPlace, type Job } from "../sandbox/sandbox.ts";
import type { Carried } from "../snapshot/snapshot.ts";
import { type Checkout, syncCheckout, writtenTo } from "./checkout.ts";
import { cloneInto, originalsOf, recordClones, untouchedClones } from "./clones.ts";
import { isRealFolder, writeInside } from "./files.ts";
import { setModesAndTimes } from "./modes-and-times.ts";
import { hasRoomFor, placeExtras } from "./place-extras.ts";
import type { Provisions } from "./provisions.ts";
import { repoint, repointOutput } from "./repoint.ts";

export interface FillRequest {
  checkout: Checkout;
  provisions: Provisions;
  scratch: string;
  files: Record<string, string | Uint8Array>;
  /** What the command writes must be found in the checkout afterwards. */
  keepsWrites: boolean;
  signal?: AbortSignal;
}

type Filled = Pick<Job, "project" | "additions" | "throwaway" | "keepsWrites">;

/** Leaves out what belongs to a package that the snapshot lacks, and never covers a file of the snapshot. */
function thatFit(carried: Carried[], checkout: Checkout, emptyFolders: string[] = []): Carried[] {
  const hasParent = (path: string) =>
    emptyFolders.includes(dirname(path)) || isRealFolder(checkout.files, dirname(path));
  return carried.filter(({ path }) => hasParent(path) && hasRoomFor(checkout, path));
}

const fittingOutput = ({ output, facts }: Provisions, checkout: Checkout) =>
  thatFit(output, checkout, facts.emptyFolders);

/** With overlays no dependency is copied, and a run changes the checkout only with `keepsWrites`. */
export async function fillWithOverlays(request: FillRequest): Promise<Filled> {
  const { checkout, provisions, scratch, files, keepsWrites, signal } = request;
  const { root, stateDir } = checkout.snapshot.repository;
  const keep = checkout.formerTree === writtenTo ? [] : undefined;
  if (checkout.formerTree !== checkout.snapshot.tree) await syncCheckout(checkout, { keep, signal });
  if (provisions.live) await setModesAndTimes(checkout, provisions.live, provisions.isTimed ? "changed" : "modified");

  const additions = keepsWrites ? checkout.files : join(scratch, "additions");
  mkdirSync(additions, { recursive: true });
  // A build may remove its output, which it cannot do to a mount. A tool's own build folder is large, and stays.
  const output = fittingOutput(provisions, checkout);
  const mounted = output.filter(
    ({ path, source }) => toolchains.isBuildFolder(source) && !provisions.rebuilds?.includes(path),
  );
  const throwaway = provisions.toolchains.caches.map(inPlace);
  for (const { path, source } of [
    ...thatFit([...provisions.dependencies, ...provisions.buildCaches], checkout),
    ...mounted,
  ]) {
    const stats = statOf(source);
    if (stats?.isFile()) writeInside(additions, path, readFileSync(source));
    if (!stats?.isDirectory()) continue;
    throwaway.push({ source, target: join(root, path) });
    // The scripts of a linked environment name its real place.
    if (source !== join(root, path) && !isWithin(source, stateDir)) throwaway.push(inPlace(source));
  }
  await cloneInto(
    additions,
    output.filter((each) => !mounted.includes(each)),
    signal,
  );
  placeExtras(checkout, additions, provisions);
  for (const [path, content] of Object.entries(files)) writeInside(additions, path, content);
  return { project: { source: checkout.files, target: root }, additions, throwaway, keepsWrites };
}

/** What stays in a checkout from run to run. A build cache can be huge, so the checkout builds and keeps its own. */
export const keptPaths = ({ dependencies, buildCaches }: Provisions): string[] =>
  [...dependencies, ...buildCaches].map(({ path }) => path);

/** Without overlays, dependencies are cloned, and the clones serve until an install or a run changes them. */
export async function fillWithClones(request: FillRequest, relocated: boolean): Promise<Filled> {
  const { checkout, provisions, files, signal } = request;
  const { root } = checkout.snapshot.repository;
  const copy = checkout.files;
  const placeable = () => provisions.dependencies.filter(({ path }) => isRealFolder(copy, dirname(path)));
  const keep = checkout.formerTree ? keptPaths(provisions) : undefined;
  const [untouched] = await Promise.all([
    untouchedClones(checkout, placeable(), signal),
    syncCheckout(checkout, { keep, signal }),
  ]);

  const dependencies = placeable();
  const originals = originalsOf(dependencies);
  const allThere = dependencies.every(({ path }) => statOf(join(copy, path)));
  const intact = allThere && untouched?.originals === originals ? untouched : undefined;
  if (!intact) await cloneInto(copy, dependencies, signal);
  const output = fittingOutput(provisions, checkout);
  await cloneInto(copy, output, signal);
  const clones = dependencies.map(({ path }) => ({ path, source: join(copy, path) }));
  const timing = provisions.hasTimedCache(clones) ? "now" : provisions.isTimed ? "changed" : "modified";
  if (provisions.live) await setModesAndTimes(checkout, provisions.live, timing);
  if (relocated) {
    await repoint({ root, copy, dependencies, formerPlace: intact?.place }, signal);
    repointOutput(copy, output);
  }
  await recordClones(checkout, dependencies, { originals, census: intact?.census });
  placeExtras(checkout, copy, provisions);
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
