import { type StatsFs, statfsSync } from "node:fs";
import { totalmem } from "node:os";
import { namesIn, textOf } from "@crossexamine/ecosystems/kit";
import { filesIn } from "../run/files.ts";

/** The most bytes that one run may write to each. */
export interface WriteCaps {
  memory: number;
  disk: number;
}

const gigabyte = 1024 ** 3;
const lookEveryMs = 250;
const memoryFileSystem = 0x01021994;

function spaceOf(path: string): StatsFs | undefined {
  try {
    return statfsSync(path);
  } catch {
    // The process has just ended.
    return undefined;
  }
}

function freeBytes(folder: string): number {
  const { bavail = 0, bsize = 0 } = spaceOf(folder) ?? {};
  return bavail * bsize;
}

export const writeCapsIn = (scratch: string): WriteCaps => ({
  memory: totalmem() / 4,
  disk: Math.min(16 * gigabyte, freeBytes(scratch) / 2),
});

function childOf(parent: number): string | undefined {
  const parentOf = (pid: string) => /\) \S (\d+) [^)]*$/.exec(textOf(`/proc/${pid}/stat`) ?? "")?.[1];
  return namesIn("/proc").find((name) => /^\d+$/.test(name) && parentOf(name) === `${parent}`);
}

/** The sandbox's root holds its home, its temporary folders and what is written to its overlays. */
function bytesInMemory(pid: string): number {
  const spaces = ["", "dev"].flatMap((folder) => spaceOf(`/proc/${pid}/root/${folder}`) ?? []);
  const inMemory = spaces.filter(({ type }) => type === memoryFileSystem);
  return inMemory.reduce((sum, { blocks, bfree, bsize }) => sum + (blocks - bfree) * bsize, 0);
}

interface Watch {
  caps: WriteCaps;
  /** The folders on disk that the run can write to. The first gives the disk. */
  folders: [string, ...string[]];
  /** The sandbox's first process has a root of its own, in memory. */
  hasRootInMemory: boolean;
  onExcess(cap: keyof WriteCaps): void;
}

/** Watches what a run writes. Give `start` the id of the process that makes the sandbox. */
export function watchWrites({ caps, folders, hasRootInMemory, onExcess }: Watch) {
  const startedAt = Date.now();
  let timer: NodeJS.Timeout | undefined;
  let inner: string | undefined;
  // Other programs use the disk too, so its free space says only when the run's own files are worth counting.
  let countBelow = freeBytes(folders[0]) - caps.disk;

  function look(leader: number): void {
    if (hasRootInMemory) inner ??= childOf(leader);
    if (inner && bytesInMemory(inner) > caps.memory) onExcess("memory");
    const free = freeBytes(folders[0]);
    if (free >= countBelow) return;
    const written = folders.flatMap((folder) => [...filesIn(folder)]).filter(({ ctimeMs }) => ctimeMs >= startedAt);
    const left = written.reduce((rest, { blocks }) => rest - blocks * 512, caps.disk);
    if (left < 0) onExcess("disk");
    countBelow = free - left;
  }
  return {
    start(leader: number) {
      timer = setInterval(look, lookEveryMs, leader);
    },
    stop: () => clearInterval(timer),
  };
}
