import { rmSync } from "node:fs";
import { basename } from "node:path";
import { pathsIn, statOf } from "@crossexamine/ecosystems/kit";
import { openStateFolder, reapTempDirs } from "@crossexamine/watchdog";
import type { Repository } from "../git/repository.ts";
import { joinLines } from "../git/run-git.ts";
import { heldTrees } from "./holds.ts";
import { megabyte } from "./size-caps.ts";
import { indexesOf, refsOf, scratchIn, storeGit, storeOf } from "./store.ts";

/** What older snapshots may take, beyond the newest and those that are held. */
const olderBytes = 100 * megabyte;
/** The snapshots are measured again each time the store has grown by this much. */
const growthBytes = 32 * megabyte;
/** A check that is under way needs the working tree and a control. */
const alwaysKept = 3;

const usedAt = (path: string) => statOf(path)?.mtimeMs ?? 0;

async function storeBytes(repository: Repository): Promise<number> {
  const counts = await storeGit(repository, ["count-objects", "--verbose"]);
  return [...counts.matchAll(/^size(?:-pack)?: (\d+)$/gm)].reduce((total, [, size]) => total + Number(size) * 1024, 0);
}

/** The bytes that the snapshots of these refs take together. */
async function bytesOf(repository: Repository, refs: string[]): Promise<number> {
  const input = joinLines(refs.map((ref) => basename(ref)));
  return Number(await storeGit(repository, ["rev-list", "--objects", "--disk-usage", "--stdin"], { input }));
}

/** The refs of the snapshots for which there is no room, the newest first. */
async function findSurplus(repository: Repository): Promise<string[]> {
  const held = heldTrees(repository);
  const times = new Map(pathsIn(refsOf(repository)).map((ref) => [ref, usedAt(ref)]));
  const refs = [...times.keys()].sort((a, b) => (times.get(b) ?? 0) - (times.get(a) ?? 0));
  if (refs.length <= alwaysKept) return [];
  const isHeld = (ref: string) => held.has(basename(ref));
  const bytesOfNewest = (count: number) =>
    bytesOf(
      repository,
      refs.filter((ref, rank) => rank < count || isHeld(ref)),
    );
  const room = (await bytesOfNewest(1)) + olderBytes;
  let [fitting, tooMany] = [alwaysKept, refs.length + 1];
  for (let count = refs.length; count > fitting; count = Math.floor((fitting + tooMany) / 2)) {
    if ((await bytesOfNewest(count)) <= room) fitting = count;
    else tooMany = count;
  }
  return refs.slice(fitting).filter((ref) => !isHeld(ref) && usedAt(ref) === times.get(ref));
}

/** A date before which no work that is in progress began. Git counts whole seconds, and removes what is just as old too. */
function beforeRunningWork(repository: Repository): string {
  const scratch = scratchIn(repository.stateDir);
  reapTempDirs(scratch);
  const starts = pathsIn(scratch).flatMap((path) => statOf(path)?.birthtimeMs ?? []);
  return new Date(Math.min(Date.now(), ...starts) - 1000).toISOString();
}

/** Removes the objects that no snapshot has. The expiry spares those that a snapshot has written and does not name yet. */
export async function removeUnusedObjects(repository: Repository, expiry = beforeRunningWork(repository)) {
  await storeGit(repository, ["prune", `--expire=${expiry}`]);
  await storeGit(repository, ["repack", "-A", "-d", "-q", "-n", "--window=0", `--unpack-unreachable=${expiry}`]);
}

/** Removes the snapshots that were used longest ago, until the store is within its cap. */
export async function capStore(repository: Repository): Promise<void> {
  const store = openStateFolder(storeOf(repository));
  if ((await storeBytes(repository)) < Number(store.read("measured") ?? 0) + growthBytes) return;
  const surplus = await findSurplus(repository);
  if (surplus[0] !== undefined) {
    // An index is never newer than its snapshot's ref, so none outlives the objects that it names.
    const newest = usedAt(surplus[0]);
    const indexes = pathsIn(indexesOf(repository)).filter((index) => usedAt(index) <= newest);
    for (const path of [...indexes, ...surplus]) rmSync(path, { force: true });
    await removeUnusedObjects(repository);
  }
  store.write("measured", await storeBytes(repository));
}
