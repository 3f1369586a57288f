import { constants, copyFileSync, mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { toolchains } from "@crossexamine/ecosystems";
import { jsonOf, statOf } from "@crossexamine/ecosystems/kit";
import { removeTree } from "@crossexamine/watchdog";
import * as z from "zod/mini";
import { splitRecords } from "../git/run-git.ts";
import type { Carried } from "../snapshot/snapshot.ts";
import type { Checkout } from "./checkout.ts";
import { cloneFiles, digestOf, fileTool } from "./files.ts";

const CloneRecord = z.object({
  /** The state of the originals when they were cloned. */
  originals: z.string(),
  census: z.string(),
  /** Where the checkout lay, which repointed files still name. */
  place: z.string(),
});
type CloneRecord = z.infer<typeof CloneRecord>;

const recordOf = (checkout: Checkout) => join(checkout.folder, "clones.json");

/** Lists each file once, and twice if it has changed since the record was written. So any change shows. */
async function takeCensus(checkout: Checkout, dependencies: Carried[], signal?: AbortSignal): Promise<string> {
  if (dependencies.length === 0) return "";
  const folders = dependencies.map(({ path }) => join(checkout.files, path));
  const caches = toolchains.list("scratchNames").flatMap((name) => ["-name", name, "-prune", "-o"]);
  const files = ["!", "-type", "d", "-print0", "-cnewer", recordOf(checkout), "-print0"];
  const listing = splitRecords(await fileTool(["find", ...folders, ...caches, ...files], signal));
  return digestOf(listing.map((path) => path.slice(checkout.files.length)).sort());
}

export const originalsOf = (dependencies: Carried[]): string =>
  digestOf(dependencies.map(({ path, stamp }) => [path, stamp]));

/** The record of the last run's clones, if that run left them as they were. */
export async function untouchedClones(checkout: Checkout, dependencies: Carried[], signal?: AbortSignal) {
  const record = CloneRecord.safeParse(jsonOf(recordOf(checkout))).data;
  if (!record) return undefined;
  const census = await takeCensus(checkout, dependencies, signal).catch(() => undefined);
  return census === record.census ? record : undefined;
}

export async function cloneInto(copy: string, carried: Carried[], signal?: AbortSignal): Promise<void> {
  for (const { path, source } of carried) {
    const target = join(copy, path);
    removeTree(target);
    mkdirSync(dirname(target), { recursive: true });
    const stats = statOf(source);
    // A generator may write hundreds of files, and a process for each would be slow.
    if (stats?.isFile()) {
      copyFileSync(source, target, constants.COPYFILE_FICLONE);
      utimesSync(target, stats.atime, stats.mtimeMs / 1000);
    } else await cloneFiles(source, target, signal);
  }
}

/** Call this last: whatever changes among the clones afterwards counts as the run's doing. */
export async function recordClones(
  checkout: Checkout,
  dependencies: Carried[],
  known: { originals: string; census?: string },
) {
  writeFileSync(recordOf(checkout), "");
  const census = known.census ?? (await takeCensus(checkout, dependencies));
  const record: CloneRecord = { originals: known.originals, census, place: checkout.files };
  writeFileSync(recordOf(checkout), JSON.stringify(record));
}
