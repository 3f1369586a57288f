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

/** Runs the commands that fill the caches, unless they have run for these files. Returns one that was cut short. */
export async function warmUp(warmUps: WarmUp[], warming: Warming): Promise<LaunchResult | undefined> {
  const { checkout, scratch, version, job: plain } = warming;
  const noteOf = (cache: PlannedCache, name: string) => join(makeFolder(folderOf(checkout, cache)), name);
  for (const [index, command] of warmUps.entries()) {
    const { argv, cwd, env, caches, oncePer } = command;
    // One note serves all the commands of a snapshot, since narrowed checks differ from turn to turn.
    const [name, heading] = oncePer === undefined ? ["filled", version] : ["filled-once", digestOf(oncePer)];
    const notes = caches.map((cache) => noteOf(cache, name));
    const id = digestOf([argv, cwd, env]);
    const doneIn = (note: string) => (textOf(note)?.startsWith(heading) ? (textOf(note) ?? "") : heading);
    if (notes.every((note) => doneIn(note).includes(id)) || caches.some((cache) => statOf(noteOf(cache, "unfit"))))
      continue;

    const job: Job = { ...plain, recordWritesIn: undefined, ports: [], decoyPorts: [] };
    const fragile = caches.filter(({ skipsScripts }) => skipsScripts);
    const wroteToProject =
      fragile.length > 0 ? watchProject(job, join(scratch, `warm-up-${index}`), warming) : undefined;
    const result = await withCaches(job, { ...warming, caches }, caches, (withOwn) => warming.launch(withOwn, command));
    for (const cache of (await wroteToProject?.()) ? fragile : []) {
      removeTree(folderOf(checkout, cache));
      writeFileSync(noteOf(cache, "unfit"), "");
    }
    if (result.ending !== "exited" && result.ending !== "not_started") return result;
    for (const note of notes) writeFileSync(note, `${doneIn(note)}\n${id}`);
  }
  return undefined;
}
