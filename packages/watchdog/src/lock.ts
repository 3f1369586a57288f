// The kernel holds these locks, so a process that is killed leaves none behind.
import { closeSync, constants, mkdirSync, openSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "@crossexamine/core";

export type Release = () => void;

const darwinExclusiveLock = 0x20;

/** An abstract socket's name is known throughout one network namespace, as a loopback port is. */
function lockByName(name: string): Promise<Release> {
  const { createServer } = process.getBuiltinModule("node:net");
  return new Promise((resolve, reject) => {
    const server = createServer((socket) => socket.destroy()).on("error", reject);
    server.listen(`\0${name}`, () => resolve(() => server.close()));
  });
}

async function lockByFile(name: string, folder: string): Promise<Release> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const flags = constants.O_CREAT | constants.O_RDWR | constants.O_NONBLOCK | darwinExclusiveLock;
  const descriptor = openSync(join(folder, `${name}.lock`), flags, 0o600);
  return () => closeSync(descriptor);
}

/** Takes a lock for the whole machine, or gives undefined if it is held. macOS keeps an empty file for it in `folder`. */
export async function tryLock(name: string, folder = tmpdir()): Promise<Release | undefined> {
  try {
    return await (process.platform === "darwin" ? lockByFile : lockByName)(`crossexamine-${name}`, folder);
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE" || codeOf(error) === "EAGAIN") return undefined;
    throw error;
  }
}

/** Asks again and again until there is an answer. It rejects when the signal fires. */
export async function waitFor<T>(
  ask: () => T | undefined | Promise<T | undefined>,
  signal?: AbortSignal,
  pauseMs = 20,
): Promise<T> {
  for (; ; await sleep(pauseMs, undefined, { signal })) {
    const answer = await ask();
    if (answer !== undefined) return answer;
  }
}
