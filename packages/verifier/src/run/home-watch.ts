// A run's home folder is empty, and code that misses something there may fail in any way. So a run that looks into a
// failure gets a link to nothing for each name in the real folder, and a link's access time shows that it was followed.
import { existsSync, lutimesSync, mkdirSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative } from "node:path";
import { isWithin } from "@crossexamine/core";
import { toolchains } from "@crossexamine/ecosystems";
import { namesIn, statOf } from "@crossexamine/ecosystems/kit";
import { withTempDir } from "@crossexamine/watchdog";
import { inPlace, type Job, type Sandbox } from "../sandbox/sandbox.ts";
import { baseFolderVariables, valuesOf } from "./environment.ts";
import { imitate } from "./home.ts";
import { mapValues } from "./prepare-job.ts";
import { pathReplacer } from "./repoint.ts";

/** Many programs keep their files in these, so each name in them gets a link of its own. */
const commonFolders = [
  ...[".config", ".cache", ".local/lib", ".local/share", ".local/state"],
  ...["Library/Application Support", "Library/Caches", "Library/Preferences"],
];
const mostInOneFolder = 500;
const mostLookups = 50;
/** Where the links lead. A program that makes its file or folder anew can do so there. */
const linkEnds = ".stand-ins";
/** Linux keeps access times in memory, also where the disk is mounted without them. */
const inMemory = "/dev/shm";

function placeLink(link: string, end: string): void {
  symlinkSync(relative(dirname(link), end), link);
  lutimesSync(link, 0, Date.now() / 1000);
}

/** A link that is gone was replaced, which takes a lookup too. */
const wasFollowed = (link: string) => statOf(link)?.atimeMs !== 0;

function keepsAccessTimes(folder: string): boolean {
  const link = join(folder, "probe");
  placeLink(link, join(folder, linkEnds));
  existsSync(link);
  return wasFollowed(link);
}

/** The paths from the real home folder that the job does not show. What a toolchain keeps there is no test's concern. */
function withheldNames({ project, toolchains: shown, throwaway, readOnly, writable }: Job): string[] {
  const home = homedir();
  const taken = [
    ...[project, ...shown, ...throwaway, ...readOnly, ...writable].map(({ target }) => target),
    ...toolchains.homes().map(({ folder }) => folder),
  ];
  const common = [...commonFolders, ...toolchains.list("packageFolders")].map((folder) => join(home, folder));
  const opened = [...taken, ...common, ...Object.values(valuesOf(baseFolderVariables))].filter((path) =>
    isWithin(path, home),
  );
  const namesBelow = (folder: string): string[] =>
    namesIn(folder)
      .sort()
      .slice(0, mostInOneFolder)
      .map((name) => join(folder, name))
      .filter((path) => !taken.includes(path))
      .flatMap((path) => (opened.some((other) => isWithin(other, path)) ? namesBelow(path) : relative(home, path)));
  return namesBelow(home).filter((name) => name !== linkEnds);
}

function placeLinks(standIn: string, names: string[]): void {
  mkdirSync(join(standIn, linkEnds));
  for (const [index, name] of names.entries()) {
    const [link, end] = [join(standIn, name), join(standIn, linkEnds, `${index}`)];
    mkdirSync(dirname(link), { recursive: true });
    if (existsSync(`${join(homedir(), name)}/`)) mkdirSync(end);
    placeLink(link, end);
  }
}

/** The job with `standIn`, which is yet to be made, as its home folder. */
function withHome(job: Job, standIn: string, { layout }: Sandbox): Job {
  if (layout !== "relocate") {
    mkdirSync(standIn);
    return { ...job, writable: [...job.writable, { source: standIn, target: homedir() }] };
  }
  imitate(homedir(), standIn, job.toolchains);
  const env = mapValues(job.env, pathReplacer([job.env.HOME ?? standIn], standIn));
  return { ...job, env, writable: [...job.writable, inPlace(standIn)] };
}

/** Launches the job, and tells which names of the user's home folder it looked up, where that can be seen. */
export async function withHomeWatched<Result>(
  { sandbox, job, scratch }: { sandbox: Sandbox; job: Job; scratch: string },
  launch: (job: Job) => Promise<Result>,
): Promise<Result & { homeLookups?: string[] }> {
  const watchIn = (parent: string) =>
    withTempDir(async (folder) => {
      if (!keepsAccessTimes(folder)) return undefined;
      const [standIn, names] = [join(folder, "home"), withheldNames(job)];
      const watched = withHome(job, standIn, sandbox);
      placeLinks(standIn, names);
      const result = await launch(watched);
      const followed = names.filter((name) => wasFollowed(join(standIn, name)));
      return { ...result, homeLookups: followed.slice(0, mostLookups) };
    }, parent);
  const hasOwnHome = sandbox.isolation !== "container" && homedir() !== "/" && !isWithin(homedir(), job.project.target);
  for (const parent of hasOwnHome ? [scratch, inMemory].filter(existsSync) : []) {
    const result = await watchIn(parent);
    if (result) return result;
  }
  return { ...(await launch(job)), homeLookups: undefined };
}
