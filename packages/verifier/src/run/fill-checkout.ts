import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isWithin } from "@crossexamine/core";
import { toolchains } from "@crossexamine/ecosystems";
import { statOf } from "@crossexamine/ecosystems/kit";
import { inPlace, type Job } from "../sandbox/sandbox.ts";
import type { Carried } from "../snapshot/snapshot.ts";
import { changeTimes } from "./caches/change-times.ts";
import type { PlannedCache } from "./caches/plan.ts";
import { type Checkout, syncCheckout, writtenTo } from "./checkout.ts";
import { cloneInto, originalsOf, recordClones, untouchedClones } from "./clones.ts";
import { isRealFolder, writeInside } from "./files.ts";
import { setEarliestTimes, setModesAndTimes } from "./modes-and-times.ts";
import { hasRoomFor, placeExtras } from "./place-extras.ts";
import type { Provisions } from "./provisions.ts";
import { repoint, repointOutput } from "./repoint.ts";

export interface FillRequest {
  checkout: Checkout;
  provisions: Provisions;
  caches: PlannedCache[];
  scratch: string;
  files: Record<string, string | Uint8Array>;
  /** What the command writes must be found in the checkout afterwards. */
  keepsWrites: boolean;
  /** All that the command compiles has been compiled in this checkout for this tree, so no file need look edited. */
  isCompiled: boolean;
  /** Stops only the cloning. The other steps are short, and a checkout that is left half filled is lost with its caches. */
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

async function setTimes({ checkout, provisions, caches, files, isCompiled }: FillRequest): Promise<void> {
  const { live, isTimed } = provisions;
  const earliest = await changeTimes(checkout, caches, live, Object.keys(files), isCompiled);
  const timing = { earliest, byChange: isTimed || caches.some(({ trustsTimes }) => trustsTimes) };
  if (live) await setModesAndTimes(checkout, live, timing);
  else setEarliestTimes(checkout, timing);
}

/** With overlays no dependency is copied, and a run changes the checkout only with `keepsWrites`. */
export async function fillWithOverlays(request: FillRequest): Promise<Filled> {
  const { checkout, provisions, scratch, files, keepsWrites, signal } = request;
  const { root, stateDir } = checkout.snapshot.repository;
  const keep = checkout.formerTree === writtenTo ? [] : undefined;
  if (checkout.formerTree !== checkout.snapshot.tree) await syncCheckout(checkout, { keep });
  await setTimes(request);

  const additions = keepsWrites ? checkout.files : join(scratch, "additions");
  mkdirSync(additions, { recursive: true });
  // A build may remove its output, which it cannot do to a mount. A tool's own build folder is large, and stays.
  const output = fittingOutput(provisions, checkout);
  const mounted = output.filter(
    ({ path, source }) => toolchains.isBuildFolder(source) && !provisions.rebuilds?.includes(path),
  );
  const throwaway = provisions.toolchains.caches.map(inPlace);
  for (const { path, source } of [...thatFit(provisions.dependencies, checkout), ...mounted]) {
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

/** What stays among a checkout's files from run to run. */
export const keptPaths = ({ dependencies }: Provisions): string[] => dependencies.map(({ path }) => path);

/** Without overlays, dependencies are cloned, and the clones serve until an install or a run changes them. */
export async function fillWithClones(request: FillRequest, relocated: boolean): Promise<Filled> {
  const { checkout, provisions, files, signal } = request;
  const { root } = checkout.snapshot.repository;
  const copy = checkout.files;
  const placeable = () => provisions.dependencies.filter(({ path }) => isRealFolder(copy, dirname(path)));
  const keep = checkout.formerTree ? keptPaths(provisions) : undefined;
  const [untouched] = await Promise.all([untouchedClones(checkout, placeable()), syncCheckout(checkout, { keep })]);

  const dependencies = placeable();
  const originals = originalsOf(dependencies);
  const allThere = dependencies.every(({ path }) => statOf(join(copy, path)));
  const intact = allThere && untouched?.originals === originals ? untouched : undefined;
  if (!intact) await cloneInto(copy, dependencies, signal);
  const output = fittingOutput(provisions, checkout);
  await cloneInto(copy, output, signal);
  await setTimes(request);
  if (relocated) {
    await repoint({ root, copy, dependencies, formerPlace: intact?.place });
    repointOutput(copy, output);
  }
  await recordClones(checkout, dependencies, { originals, census: intact?.census });
  placeExtras(checkout, copy, provisions, !relocated);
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
