import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { BuildRecord, isWithin, maskSecrets } from "@crossexamine/core";
import { type Build, findBuilds, isInstalledOrCached, readOutput, toolchains } from "@crossexamine/ecosystems";
import { jsonOf, pathsIn, statOf } from "@crossexamine/ecosystems/kit";
import { removeTree } from "@crossexamine/watchdog";
import * as z from "zod/mini";
import { openProject } from "../snapshot/project.ts";
import { buildPrefix, checkoutsOf } from "../snapshot/prune.ts";
import type { Carried } from "../snapshot/snapshot.ts";
import { touch, withScratch } from "../snapshot/store.ts";
import { listUntracked } from "./changes.ts";
import type { Checkout } from "./checkout.ts";
import { cloneFiles, digestOf, isRealFolder, moved } from "./files.ts";
import { hasFileSince } from "./generated-output.ts";
import { noGrants } from "./grants.ts";
import { excerpt } from "./long-log.ts";
import { fingerprintOf, type Provisions } from "./provisions.ts";
import { runInSandbox } from "./run-in-sandbox.ts";
import type { SandboxRun } from "./sandbox-run.ts";
import { whenNotRunning } from "./stored-results.ts";

const Built = z.object({
  record: BuildRecord,
  paths: z.array(z.string()),
  builtAt: z.optional(z.string()),
  passed: z.optional(z.object({ output: z.string(), durationMs: z.number() })),
});
type Built = z.infer<typeof Built>;

export type BuildingRun = Pick<
  SandboxRun,
  "snapshot" | "sandbox" | "argv" | "cwd" | "deadlineMs" | "signal" | "withGit"
>;

/** Every turn can add some, and they can be large. */
const keptBuilds = 48;

const pathsOf = (carried: Carried[]) => carried.map(({ path }) => path);

/** The project's builds whose output the run lacks, or of which that is not known, in the order to run them. */
export async function planBuilds(run: BuildingRun, { output, staleOutput }: Provisions): Promise<Build[]> {
  const { snapshot, sandbox, argv, cwd } = run;
  const { root } = snapshot.repository;
  const project = await openProject(snapshot);
  const current = pathsOf(output);
  const all = [...current, ...pathsOf(staleOutput)];
  const builds = await findBuilds({ project, root, argv, cwd, output: all, layout: sandbox.layout });
  return builds.filter(({ makes }) => makes.length === 0 || makes.some((path) => !current.includes(path)));
}

function folderOf({ snapshot, sandbox, withGit }: BuildingRun, provisions: Provisions, build: Build): string {
  // All output comes from the same sources, so it does not matter which of it was at hand, or which command asked.
  const tools = { ...provisions.toolchains, started: [] };
  const common = { ...provisions, toolchains: tools, output: [], standIns: [], activation: {} };
  const machine = fingerprintOf(common, snapshot.repository.root);
  const setting = [snapshot.repository.root, sandbox.isolation, sandbox.identity, provisions.allowNetwork, withGit];
  const key = digestOf([snapshot.tree, build.argv, build.cwd, setting, machine]);
  return join(checkoutsOf(snapshot.repository), `${buildPrefix}${key.slice(0, 24)}`);
}

/** Whether this build has been made for the snapshot, so that using it costs nothing. */
export const isBuilt = (run: BuildingRun, provisions: Provisions, build: Build): boolean =>
  statOf(folderOf(run, provisions, build)) !== undefined;

/** What the build wrote among the ignored paths. A link could lead a later mount anywhere, and is never taken. */
async function productsIn(checkout: Checkout, given: Provisions, build: Build, startedAt: number): Promise<string[]> {
  const listed = (await listUntracked(checkout, ["--ignored", "--directory"])).map((path) => path.replace(/\/$/, ""));
  const others = pathsOf([...given.dependencies, ...given.buildCaches]);
  const candidates = [...new Set([...listed, ...build.makes])].filter((path) => {
    const file = join(checkout.files, path);
    if (!isRealFolder(checkout.files, statOf(file)?.isFile() ? dirname(path) : path)) return false;
    if (others.some((other) => isWithin(path, other) || isWithin(other, path))) return false;
    if (isInstalledOrCached(basename(path)) || toolchains.kindOfIgnored(file, file) === "dependencies") return false;
    if (!given.output.some((each) => isWithin(each.path, path))) return true;
    // An incremental build writes nothing into a folder that it finds up to date. Other output that it left is stale.
    return (build.makes.includes(path) && statOf(file)?.isDirectory()) || hasFileSince(file, startedAt);
  });
  return candidates.filter((path) => !candidates.some((other) => other !== path && isWithin(path, other)));
}

async function make(run: BuildingRun, provisions: Provisions, build: Build, draft: string): Promise<Built> {
  const { snapshot, sandbox, deadlineMs, signal, withGit } = run;
  const { argv, cwd } = build;
  // The user's own output is the start, if the snapshot takes anything from the working tree.
  const start = provisions.staleOutput.filter(
    ({ path }) => provisions.live && !build.startsAfresh && build.makes.includes(path),
  );
  const output = [...provisions.output, ...start];
  // What is built is stored, so it must not depend on a service or hold a granted value.
  const given = { ...provisions, output, rebuilds: build.makes, isTimed: true, grants: noGrants };
  let paths: string[] = [];
  const inspect = async (checkout: Checkout) => {
    const startedAt = Date.now();
    return async (exitCode: number | null) => {
      if (exitCode === 0) paths = await productsIn(checkout, given, build, startedAt);
      for (const [index, path] of paths.entries()) {
        const [from, to] = [join(checkout.files, path), join(draft, `${index}`)];
        if (!moved(from, to)) await cloneFiles(from, to, signal);
      }
    };
  };
  const result = await runInSandbox({ snapshot, sandbox, argv, cwd, deadlineMs, signal, withGit, inspect }, given);
  const { ending, exitCode, root, durationMs } = result;
  const log = maskSecrets(result.output, provisions.secrets);
  const record = { argv, cwd, ending, exitCode };
  const made = { paths, builtAt: root === snapshot.repository.root ? undefined : root };
  return exitCode === 0
    ? { ...made, record, passed: { output: excerpt(log, undefined), durationMs } }
    : { ...made, record: { ...record, output: excerpt(log, readOutput(log).failures) } };
}

function keepNewest(folder: string): void {
  const builds = pathsIn(folder).filter((path) => path.startsWith(join(folder, buildPrefix)));
  const newestFirst = builds.sort((a, b) => (statOf(b)?.mtimeMs ?? 0) - (statOf(a)?.mtimeMs ?? 0));
  // A run that is under way may still read one that was used within the hour.
  const isIdle = (path: string) => (statOf(path)?.mtimeMs ?? 0) < Date.now() - 60 * 60 * 1000;
  for (const path of newestFirst.slice(keptBuilds).filter(isIdle)) removeTree(path);
}

async function makeOrReuse(run: BuildingRun, provisions: Provisions, build: Build, folder: string): Promise<Built> {
  const load = () => (touch(folder) ? Built.safeParse(jsonOf(join(folder, "built.json"))).data : undefined);
  const { repository } = run.snapshot;
  const makeNow = () =>
    withScratch(repository, async (scratch) => {
      const draft = join(scratch, "built");
      mkdirSync(draft);
      const built = await make(run, provisions, build, draft);
      if (built.record.ending !== "exited") return built;
      writeFileSync(join(draft, "built.json"), JSON.stringify(built));
      mkdirSync(dirname(folder), { recursive: true, mode: 0o700 });
      keepNewest(dirname(folder));
      return moved(draft, folder) ? built : { ...built, paths: [] };
    });
  // Several checks may need the same build at the same moment.
  return (
    load() ?? whenNotRunning({ repository, key: basename(folder), signal: run.signal }, async () => load() ?? makeNow())
  );
}

/**
 * Makes the builds in turn, each in a copy of its own, and returns the provisions with their output. `passed` is the
 * run of the last one, if it succeeded.
 */
export async function withBuilds(run: BuildingRun, provisions: Provisions, builds: Build[]) {
  const endsAt = Date.now() + run.deadlineMs;
  const records: BuildRecord[] = [];
  let supplied = provisions;
  let passed: Built["passed"];
  for (const build of builds) {
    const folder = folderOf(run, provisions, build);
    const deadlineMs = Math.max(1, endsAt - Date.now());
    const built = await makeOrReuse({ ...run, deadlineMs }, supplied, build, folder);
    const { record, paths, builtAt } = built;
    passed = built.passed;
    records.push(record);
    const made = paths.map((path, index) => ({ path, source: join(folder, `${index}`), stamp: folder, builtAt }));
    const isKept = ({ path }: Carried) => !paths.some((each) => isWithin(path, each));
    const output = [...supplied.output.filter(isKept), ...made];

    supplied = { ...supplied, output, staleOutput: supplied.staleOutput.filter(isKept) };
    if (record.ending !== "exited") break;
  }
  return { provisions: supplied, records, passed };
}
