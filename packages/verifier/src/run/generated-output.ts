import { basename, dirname, join } from "node:path";
import { isWithin } from "@crossexamine/core";
import { canFeed, isManifest, isTestPath, packagesIn, toolchains } from "@crossexamine/ecosystems";
import { pathsIn, statOf, textOf } from "@crossexamine/ecosystems/kit";
import type { Carried, Snapshot } from "../snapshot/snapshot.ts";
import { takeSnapshot } from "../snapshot/take.ts";
import { findIgnored } from "./installed.ts";
import { compareWithLive, type LiveComparison } from "./live-comparison.ts";

const proseOrSettings = /\.md$|(?:^|\/)(?:docs|\.[^/]+)\//;

const feeds = (path: string, output: Carried) =>
  !isTestPath(path) && !proseOrSettings.test(path) && canFeed(path, output.path);

/** Maps a path to the folder of its package and of the workspace packages that this uses, which a bundler may inline. */
async function packageScopes(root: string, manifests: string[]): Promise<(path: string) => string[]> {
  const project = { paths: new Set(manifests), read: async (path: string) => textOf(join(root, path)) };
  const folders = new Set(manifests.map(dirname));
  const read = async (folder: string) => (await packagesIn(project, folder)).map((each) => ({ ...each, folder }));
  const packages = (await Promise.all([...folders].map(read))).flat();
  return (path) => {
    let owner = dirname(path);
    while (owner !== "." && !folders.has(owner)) owner = dirname(owner);
    const scope = new Set(packages.filter(({ folder }) => folder === owner));
    for (const { dependencies } of scope) {
      for (const other of packages) if (other.name && dependencies.includes(other.name)) scope.add(other);
    }
    return [owner, ...[...scope].map(({ folder }) => folder)];
  };
}

/**
 * Whether something was built there after that time. File times move in steps, so an equal one may be the earlier.
 * Running the tests may write logs, which do not count.
 */
export function hasFileSince(path: string, time: number): boolean {
  const stats = toolchains.list("logNames").includes(basename(path)) ? undefined : statOf(path);
  if (!stats?.isDirectory()) return !!stats && stats.mtimeMs > time;
  return pathsIn(path).some((inner) => hasFileSince(inner, time));
}

/**
 * Ignored build output is carried only if it can be the snapshot's own: its sources are the same in the snapshot
 * and in the live tree, and none has changed since it was built.
 */
export async function chooseOutput(root: string, candidates: Carried[], live: LiveComparison) {
  const manifests = live.files.filter(isManifest);
  const packageFolders = new Set(manifests.map(dirname));
  const scopeOf = await packageScopes(root, manifests);
  // Files that lie side by side and have the same ending have the same sources.
  const lastEdits = new Map<string, number>();
  const lastEditOf = (output: Carried) => {
    const scope = scopeOf(output.path);
    const isSource = (path: string) => scope.some((folder) => isWithin(path, folder)) && feeds(path, output);
    if ([...live.differing].some(isSource)) return Number.POSITIVE_INFINITY;
    const sources = live.files.filter(isSource);
    // A deleted source shows only in its folder's time. Tools also write beside a manifest and beside their output.
    const folders = [...new Set(sources.map(dirname))].filter(
      (folder) => !packageFolders.has(folder) && !isWithin(output.path, folder) && folder !== ".",
    );
    return [...sources, ...folders].reduce((latest, path) => Math.max(latest, live.changedAt(path)), 0);
  };
  const isCurrent = (output: Carried) => {
    const group = join(dirname(output.path), basename(output.path).replace(/^[^._]+(?=[._])/, "*"));
    const lastEdit = lastEdits.get(group) ?? lastEditOf(output);
    lastEdits.set(group, lastEdit);
    return hasFileSince(output.source, lastEdit);
  };
  const current = candidates.filter(isCurrent);
  return { current, stale: candidates.filter((output) => !current.includes(output)) };
}

/**
 * The working tree's ignored build output that does not come from this snapshot's sources, or is older than they are.
 * Tests that read it say nothing about the snapshot. The paths are relative to the root.
 */
export async function findStaleOutput(snapshot: Snapshot, signal?: AbortSignal): Promise<string[]> {
  const { repository } = snapshot;
  const { output } = await findIgnored(repository, signal);
  if (output.length === 0) return [];
  const live = await compareWithLive(snapshot, await takeSnapshot(repository, { signal }));
  const { stale } = await chooseOutput(repository.root, output, live);
  return stale.map(({ path }) => path);
}
