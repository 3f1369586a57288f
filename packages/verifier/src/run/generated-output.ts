import { basename, dirname, join } from "node:path";
import { isWithin } from "@crossexamine/core/internal";
import * as z from "zod/mini";
import { statOf } from "../snapshot/working-files.ts";
import { jsonOf, pathsIn } from "./files.ts";
import { type Carried, nativeModule } from "./installed.ts";
import type { LiveComparison } from "./live-comparison.ts";

const manifests = new Set(["package.json", "pyproject.toml", "setup.py", "Cargo.toml", "go.mod"]);

const testFolder = /(?:^|\/)(?:tests?|__tests__|__snapshots__|spec|e2e|docs)\//;
const testFile = /(?:[._](?:test|spec)\.\w+|(?:^|\/)test_[^/]+\.py)$/;
const proseOrSettings = /\.md$|(?:^|\/)\.[^/]+\//;
const protocolStub = /[._]pb2?(?:_grpc)?\.\w+$/;
export const nativeSource = /\.(?:c|cc|cpp|cxx|h|hpp|rs|pyx|pxd|zig|go|f90|gyp)$/;

const Ranges = z.optional(z.record(z.string(), z.unknown()));
const Manifest = z.object({ name: z.optional(z.string()), dependencies: Ranges, devDependencies: Ranges });

function feeds(path: string, output: Carried): boolean {
  if ([testFolder, testFile, proseOrSettings].some((pattern) => pattern.test(path))) return false;
  if (protocolStub.test(output.path)) return path.endsWith(".proto");
  return !nativeModule.test(output.path) || nativeSource.test(path);
}

/** Maps a path to the folder of its package and of the workspace packages that this uses, which a bundler may inline. */
function packageScopes(root: string, folders: Set<string>): (path: string) => string[] {
  const packages = [...folders].map((folder) => ({
    folder,
    ...Manifest.safeParse(jsonOf(join(root, folder, "package.json"))).data,
  }));
  return (path) => {
    let owner = dirname(path);
    while (owner !== "." && !folders.has(owner)) owner = dirname(owner);
    const scope = new Set(packages.filter(({ folder }) => folder === owner));
    for (const { dependencies, devDependencies } of scope) {
      const used = { ...dependencies, ...devDependencies };
      for (const other of packages) if (other.name && Object.hasOwn(used, other.name)) scope.add(other);
    }
    return [owner, ...[...scope].map(({ folder }) => folder)];
  };
}

function hasFileSince(path: string, time: number): boolean {
  const stats = statOf(path);
  if (!stats?.isDirectory()) return !!stats && stats.mtimeMs >= time;
  return pathsIn(path).some((inner) => hasFileSince(inner, time));
}

/**
 * Ignored build output is carried only if it can be the snapshot's own: its sources are the same in the snapshot
 * and in the live tree, and none has changed since it was built.
 */
export function chooseOutput(root: string, candidates: Carried[], live: LiveComparison) {
  const packageFolders = new Set(live.files.filter((path) => manifests.has(basename(path))).map(dirname));
  const scopeOf = packageScopes(root, packageFolders);
  const isCurrent = (output: Carried) => {
    const scope = scopeOf(output.path);
    const isSource = (path: string) => scope.some((folder) => isWithin(path, folder)) && feeds(path, output);
    if ([...live.differing].some(isSource)) return false;
    const sources = live.files.filter(isSource);
    // A deleted source shows only in its folder's time. Tools also write beside a manifest and beside their output.
    const folders = [...new Set(sources.map(dirname))].filter(
      (folder) => !packageFolders.has(folder) && !isWithin(output.path, folder) && folder !== ".",
    );
    const lastEdit = [...sources, ...folders].reduce((latest, path) => Math.max(latest, live.changedAt(path)), 0);
    return hasFileSince(output.source, lastEdit);
  };
  const current = candidates.filter(isCurrent);
  return { current, stale: candidates.filter((output) => !current.includes(output)) };
}
