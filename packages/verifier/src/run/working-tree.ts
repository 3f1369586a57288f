import type { Repository } from "../git/repository.ts";
import { learnSecrets } from "../secrets/learn.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { takeSnapshot } from "../snapshot/take.ts";
import { findIgnored, type Ignored } from "./installed.ts";

export interface WorkingTree {
  snapshot: Snapshot;
  ignored: Ignored;
}

/** Setting up a run takes about this long, so a reading of this age is no staler than the run's own would become. */
const freshMs = 250;
const latest = new WeakMap<Repository, { occasion: string; reading: Promise<WorkingTree>; endedAt?: number }>();

async function read(repository: Repository, signal?: AbortSignal): Promise<WorkingTree> {
  const parts = [
    takeSnapshot(repository, { signal }),
    findIgnored(repository, signal),
    learnSecrets(repository),
  ] as const;
  // If one is cancelled, the others must still have cleared up before the run is over.
  await Promise.allSettled(parts);
  const [snapshot, ignored] = await Promise.all(parts);
  return { snapshot, ignored };
}

/** The working tree as it is now. Runs that start together on one occasion share a reading. */
export function readWorkingTree(
  repository: Repository,
  { occasion, signal }: { occasion?: string; signal?: AbortSignal },
): Promise<WorkingTree> {
  if (occasion === undefined) return read(repository, signal);
  const last = latest.get(repository);
  // The run that asked first may be cancelled.
  if (last?.occasion === occasion && Date.now() - (last.endedAt ?? Date.now()) < freshMs)
    return last.reading.catch(() => read(repository, signal));
  const own = { occasion, reading: read(repository, signal) };
  latest.set(repository, own);
  return own.reading.finally(() => Object.assign(own, { endedAt: Date.now() }));
}
