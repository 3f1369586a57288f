import { existsSync } from "node:fs";
import { availableParallelism, constants, setPriority } from "node:os";
import type { Repository } from "@crossexamine/verifier";
import { fileNameFor, type Release, tryLock, waitFor } from "@crossexamine/watchdog";
import { backgroundFolder } from "./notes.ts";

const coresPerJob = 4;
const lookEveryMs = 100;

const lock = (...name: unknown[]) => tryLock(fileNameFor([backgroundFolder().path, name]), backgroundFolder().path);

/** Allows one job for each repository, and one for every four cores of the machine. */
export async function tryToStartJob({ stateDir }: Repository): Promise<Release | undefined> {
  const releaseRepository = await lock("repository", stateDir);
  if (!releaseRepository) return undefined;
  for (let slot = 0; slot < availableParallelism() / coresPerJob; slot++) {
    const releaseSlot = await lock("machine", slot);
    if (!releaseSlot) continue;
    return () => {
      releaseSlot();
      releaseRepository();
    };
  }
  releaseRepository();
  return undefined;
}

/** This process, and all that it starts from now on, gives way to the user's programs. */
export const giveWay = (): void => setPriority(constants.priority.PRIORITY_LOW);

/** Does the work with a signal that fires once `isOver` says so, or the repository or the hook is removed. */
export async function untilOver<T>(
  { stateDir }: Repository,
  isOver: () => boolean | Promise<boolean>,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const over = new AbortController();
  const startedAt = Date.now() - process.uptime() * 1000;
  const isRemoved = () => Number(backgroundFolder().read("ended")) >= startedAt || !existsSync(stateDir);
  const look = async () => (isRemoved() || (await isOver()) ? true : undefined);
  const watching = waitFor(look, over.signal, lookEveryMs).then(
    () => over.abort(),
    (error: unknown) => {
      if (over.signal.aborted) return;
      over.abort();
      throw error;
    },
  );
  const working = work(over.signal).finally(() => over.abort());
  await Promise.allSettled([watching, working]);
  await watching;
  return working;
}
