import { statfsSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathsIn, statOf } from "@crossexamine/ecosystems/kit";
import { removeTree } from "@crossexamine/watchdog";
import { diskUsage } from "../../snapshot/disk-usage.ts";
import type { Checkout } from "../checkout.ts";
import { cachesOf } from "./plan.ts";

/** One for the code before a change to a build script, and one for the code after it. */
const versionsPerCache = 2;
const mostBytes = 16 * 1024 ** 3;
/** Measuring walks every file, and caches grow slowly. */
const measureEveryMs = 10 * 60 * 1000;

/** Keeps a checkout's caches within their share of the disk. Those that were used last stay. */
export function trimCaches(checkout: Checkout, limit = mostBytes): void {
  const usedAt = (path: string) => statOf(path)?.mtimeMs ?? 0;
  const folders = pathsIn(cachesOf(checkout)).filter((path) => statOf(path)?.isDirectory());
  if (folders.length === 0) return;
  const record = join(cachesOf(checkout), "measured");
  const isDue = usedAt(record) < Date.now() - measureEveryMs;
  const { bavail, bsize } = statfsSync(checkout.folder);
  let left = Math.min(limit, (bavail * bsize) / 8);
  const versions = new Map<string, number>();
  for (const folder of folders.sort((a, b) => usedAt(b) - usedAt(a))) {
    const [cache = ""] = basename(folder).split(".");
    const version = (versions.get(cache) ?? 0) + 1;
    versions.set(cache, version);
    const size = isDue ? diskUsage(folder) : 0;
    if (version > versionsPerCache || size > left) removeTree(folder);
    else left -= size;
  }
  if (isDue) writeFileSync(record, "measured");
}
