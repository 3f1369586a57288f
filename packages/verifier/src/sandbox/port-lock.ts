import { InputError } from "@crossexamine/core";
import { type Release, tryLock, waitFor } from "@crossexamine/watchdog";

const longestWaitMs = 30 * 60 * 1000;

function lock(port: number, signal?: AbortSignal): Promise<Release> {
  const until = Date.now() + longestWaitMs;
  return waitFor(() => {
    if (Date.now() < until) return tryLock(`port-${port}`);
    throw new InputError(`Another run has used port ${port} for half an hour.`, "End that run, or wait for it.");
  }, signal);
}

/** Does the work when no other run on this machine uses any of the ports. Give them in ascending order. */
export async function withPortsLocked<T>(ports: number[], signal: AbortSignal | undefined, work: () => Promise<T>) {
  const releases: Release[] = [];
  try {
    for (const port of ports) releases.push(await lock(port, signal));
    return await work();
  } finally {
    for (const release of releases) release();
  }
}
