import { constants, copyFileSync, mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isWithin } from "@crossexamine/core";
import { toolchains } from "@crossexamine/ecosystems";
import { jsonOf, statOf } from "@crossexamine/ecosystems/kit";
import { removeTree } from "@crossexamine/watchdog";
import * as z from "zod/mini";
import { splitRecords } from "../git/run-git.ts";
import type { Carried } from "../snapshot/snapshot.ts";
import { mirror } from "./caches/mirror.ts";
import type { Checkout } from "./checkout.ts";
import { cloneFiles, digestOf, fileTool } from "./files.ts";
import { wereEditedAfter } from "./installed.ts";

const CloneRecord = z.object({
  /** The state of the originals when they were cloned. */
  originals: z.string(),
  census: z.string(),
  /** Where the checkout lay, which repointed files still name. */
  place: z.string(),
});
type CloneRecord = z.infer<typeof CloneRecord>;

const recordOf = (checkout: Checkout) => join(checkout.folder, "clones.json");

/** The part of a path up to its first folder in which tools write as they run, if it has one. */
function scratchPartOf(path: string, names: ReadonlySet<string>): string | undefined {
  const parts = path.split("/");
  const at = parts.findIndex((part) => names.has(part));
  return at === -1 ? undefined : parts.slice(0, at + 1).join("/");
}

/** Lists each file once, and twice if it has changed since the record was written. So any change shows. */
async function takeCensus(checkout: Checkout, dependencies: Carried[]) {
  const folders = dependencies.map(({ path }) => join(checkout.files, path));
  const files = ["!", "-type", "d", "-print0", "-cnewer", recordOf(checkout), "-print0"];
  const listing = folders.length > 0 ? splitRecords(await fileTool(["find", ...folders, ...files])) : [];
  const names = new Set(toolchains.list("scratchNames"));
  const installed: string[] = [];
  const usedScratch = new Set<string>();
  for (const [index, file] of listing.entries()) {
    const path = file.slice(checkout.files.length + 1);
    const scratch = scratchPartOf(path, names);
    if (scratch === undefined) installed.push(path);
    else if (listing[index - 1] === file) usedScratch.add(scratch);
  }
  return { census: digestOf(installed.sort()), usedScratch };
}

export const originalsOf = (dependencies: Carried[]): string =>
  digestOf(dependencies.map(({ path, stamp }) => [path, stamp]));

/** The record of the last run's clones, if they and their originals are as they were. Its tools' caches become the user's again. */
export async function untouchedClones(checkout: Checkout, dependencies: Carried[]) {
  const record = CloneRecord.safeParse(jsonOf(recordOf(checkout))).data;
  if (!record) return undefined;
  try {
    const [{ census, usedScratch }, areOutdated] = await Promise.all([
      takeCensus(checkout, dependencies),
      wereEditedAfter(recordOf(checkout), dependencies),
    ]);
    if (areOutdated || census !== record.census) return undefined;
    const since = statOf(recordOf(checkout))?.ctimeMs;
    for (const scratch of usedScratch) {
      const { path = "", source = "" } = dependencies.find((each) => isWithin(scratch, each.path)) ?? {};
      await mirror(join(source, relative(path, scratch)), join(checkout.files, scratch), { since });
    }
    return record;
  } catch {
    return undefined;
  }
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
  const census = known.census ?? (await takeCensus(checkout, dependencies)).census;
  const record: CloneRecord = { originals: known.originals, census, place: checkout.files };
  writeFileSync(recordOf(checkout), JSON.stringify(record));
}
