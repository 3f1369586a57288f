import { randomUUID } from "node:crypto";
import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
import { isWithin } from "@crossexamine/core";
import { once } from "@crossexamine/core/internal";
import { isInstalledOrCached, type ProjectFiles } from "@crossexamine/ecosystems";
import type { Turn } from "@crossexamine/slicer";
import { openProject, type Repository, type Snapshot, takeSnapshot } from "@crossexamine/verifier";
import { committedBaseline } from "./baseline.ts";
import { listed } from "./history.ts";
import type { Workspace } from "./workspace.ts";

/** A workspace whose costly facts are each worked out once, and only if a claim needs them. */
export interface LiveTree extends Omit<Workspace, "snapshot" | "baseline"> {
  snapshot(): Promise<Snapshot>;
  /** Undefined in a repository that had no commit. */
  baseline(): Promise<Snapshot | undefined>;
  /** The baseline was given, and is not merely the commit that was checked out. */
  hasExactBaseline: boolean;
  files(): Promise<ProjectFiles>;
  /** What git ignores on disk, less installed dependencies and caches. Folders end in a slash. */
  ignored(): Promise<string[]>;
  /** The claims are about what is on disk, and not about a given snapshot. */
  onDisk: boolean;
  /** A path from the transcript as the repository names it; undefined if it lies outside. */
  relative(path: string): string | undefined;
}

/** No system has a longer one. */
const longestPath = 4096;

/** Resolves links as far as the path exists. */
export function realPath(path: string): string {
  if (path.length > longestPath) return path;
  try {
    return realpathSync(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

async function listIgnored(repository: Repository): Promise<string[]> {
  const paths = await listed(repository, "ls-files", "--others", "--ignored", "--exclude-standard", "--directory");
  return paths.filter((path) => !isInstalledOrCached(basename(path)));
}

export function openLiveTree(workspace: Workspace, turn: Turn | undefined): LiveTree {
  const { repository } = workspace;
  const snapshot = once(async () => workspace.snapshot ?? takeSnapshot(repository));

  return {
    ...workspace,
    run: { ...workspace.run, occasion: workspace.run.occasion ?? randomUUID() },
    sandbox: once(() => workspace.sandbox()),
    snapshot,
    baseline: once(async () => workspace.baseline ?? committedBaseline(repository, turn)),
    hasExactBaseline: workspace.baseline !== undefined,
    files: once(async () => openProject(await snapshot())),
    ignored: once(() => listIgnored(repository)),
    onDisk: workspace.snapshot === undefined,
    relative(path) {
      const absolute = isAbsolute(path) ? realPath(path) : join(repository.root, path);
      return isWithin(absolute, repository.root) ? relative(repository.root, absolute) || "." : undefined;
    },
  };
}
