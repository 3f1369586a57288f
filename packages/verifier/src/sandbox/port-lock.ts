import { closeSync, constants, openSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, InputError } from "@crossexamine/core";

// The kernel holds these locks, so a process that is killed leaves none behind.

type Release = () => void;

const pauseMs = 50;
const longestWaitMs = 30 * 60 * 1000;
const darwinExclusiveLock = 0x20;

/** An abstract socket's name is known wherever the loopback port is: in one network namespace. */
function lockByName(name: string): Promise<Release> {
  return new Promise((resolve, reject) => {
    const server = createServer((socket) => socket.destroy()).on("error", reject);
    server.listen(`\0${name}`, () => resolve(() => server.close()));
  });
}

async function lockByFile(name: string): Promise<Release> {
  const flags = constants.O_CREAT | constants.O_RDWR | constants.O_NONBLOCK | darwinExclusiveLock;
  const descriptor = openSync(join(tmpdir(), `${name}.lock`), flags, 0o600);
  return () => closeSync(descriptor);
}

async function lock(port: number, signal?: AbortSignal): Promise<Release> {
  const tryLock = process.platform === "darwin" ? lockByFile : lockByName;
  for (let waited = 0; waited < longestWaitMs; waited += pauseMs) {
    try {
      return await tryLock(`crossexamine-port-${port}`);
    } catch (error) {
      if (codeOf(error) !== "EADDRINUSE" && codeOf(error) !== "EAGAIN") throw error;
    }
    await sleep(pauseMs, undefined, { signal });
  }
  throw new InputError(`Another run has used port ${port} for half an hour.`, "End that run, or wait for it.");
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
