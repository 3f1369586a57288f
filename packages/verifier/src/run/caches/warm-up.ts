import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { isWithin } from "@crossexamine/core";
import { isManifest } from "@crossexamine/ecosystems";
import { statOf, textOf } from "@crossexamine/ecosystems/kit";
import { removeTree } from "@crossexamine/watchdog";
import { splitRecords } from "../../git/run-git.ts";
import type { LaunchResult } from "../../sandbox/launch.ts";
import type { Job } from "../../sandbox/sandbox.ts";
import { digestOf, fileTool, makeFolder } from "../files.ts";
import { writtenFiles } from "../fill-checkout.ts";
import type { CachePlan, PlannedCache } from "./plan.ts";
import { type CacheSetting, folderOf, withCaches } from "./show.ts";

type WarmUp = CachePlan["warmUps"][number];

export interface Warming extends CacheSetting {
  /** The check's own job. */
  job: Job;
  scratch: string;
  /** Differs when the files do. */
  version: string;
  launch(job: Job, command: WarmUp): Promise<LaunchResult>;
}

/** Whether a command wrote to the project outside its caches. Call this before it, and what it returns after. */
function watchProject(job: Job, folder: string, { checkout, provisions, caches }: Warming) {
  const given = [...provisions.dependencies, ...caches].flatMap(({ path }) => path ?? []);
  const isOwn = (path: string) =>
    !isManifest(path) && !/\.lock$|^\.git\//.test(path) && !given.some((each) => isWithin(path, each));
  if (job.additions && !job.keepsWrites) {
    job.recordWritesIn = folder;
    const [upper = ""] = ["upper", "work"].map((part) => makeFolder(folder, part));
    return async () => writtenFiles(upper).some(isOwn);
  }
  const start = join(makeFolder(folder), "start");
  writeFileSync(start, "");
  return async () => {
    const written = splitRecords(await fileTool(["find", checkout.files, "-type", "f", "-cnewer", start, "-print0"]));
    return written.some((path) => isOwn(relative(checkout.files, path)));
  };
}

/** Where it is noted that a command has filled a checkout's caches, and what those notes then say. */
function notesOf({ argv, cwd, env, caches, oncePer }: WarmUp, folder: string, version: string) {
  // One note serves all the commands of a snapshot, since narrowed checks differ from turn to turn.
  const [name, heading] = oncePer === undefined ? ["filled", version] : ["filled-once", digestOf(oncePer)];
  const id = digestOf([argv, cwd, env]);
  return caches.map((cache) => {
    const path = join(folderOf({ folder }, cache), name);
    const text = textOf(path) ?? "";
    const done = text.startsWith(heading) ? text : heading;
    return { path, isDone: done.includes(id), whenDone: `${done}\n${id}` };
  });
}

/** Whether there are such commands, and all of them have run for these files in the checkout of this folder. */
export const haveRun = (warmUps: WarmUp[], folder: string, version: string): boolean =>
  warmUps.length > 0 && warmUps.every((command) => notesOf(command, folder, version).every(({ isDone }) => isDone));

/** Runs the commands that fill the caches, unless they have run for these files. Returns one that was cut short. */
export async function warmUp(warmUps: WarmUp[], warming: Warming): Promise<LaunchResult | undefined> {
  const { checkout, scratch, version, job: plain } = warming;
  const unfitNote = (cache: PlannedCache) => join(makeFolder(folderOf(checkout, cache)), "unfit");
  for (const [index, command] of warmUps.entries()) {
    const { caches } = command;
    if (haveRun([command], checkout.folder, version) || caches.some((cache) => statOf(unfitNote(cache)))) continue;

    const job: Job = { ...plain, recordWritesIn: undefined, ports: [], decoyPorts: [] };
    const fragile = caches.filter(({ skipsScripts }) => skipsScripts);
    const wroteToProject =
      fragile.length > 0 ? watchProject(job, join(scratch, `warm-up-${index}`), warming) : undefined;
    const result = await withCaches(job, { ...warming, caches }, caches, (withOwn) => warming.launch(withOwn, command));
    for (const cache of (await wroteToProject?.()) ? fragile : []) {
      removeTree(folderOf(checkout, cache));
      writeFileSync(unfitNote(cache), "");
    }
    if (result.ending !== "exited" && result.ending !== "not_started") return result;
    for (const { path, whenDone } of notesOf(command, checkout.folder, version)) writeFileSync(path, whenDone);
  }
  return undefined;
}
