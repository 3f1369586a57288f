import { join, relative } from "node:path";
import { isWithin } from "@crossexamine/core";
import { findCaches, type ProjectFiles, type ToolCache, type WarmUp } from "@crossexamine/ecosystems";
import { realPathOf } from "@crossexamine/ecosystems/kit";
import { openProject } from "../../snapshot/project.ts";
import { digestOf } from "../files.ts";
import type { Provisions } from "../provisions.ts";
import type { SandboxRun } from "../sandbox-run.ts";

export interface PlannedCache extends ToolCache {
  /** Its folder among a checkout's caches. The part after the dot differs with whatever could have written to it. */
  name: string;
  /** The user's own, if the run may start from it. */
  users?: string;
  /** Its path from the root, if it must lie in the copy. */
  path?: string;
}

export interface CachePlan {
  caches: PlannedCache[];
  warmUps: (Omit<WarmUp, "caches"> & { caches: PlannedCache[] })[];
}

function withFiles(project: ProjectFiles, files: SandboxRun["files"] = {}): ProjectFiles {
  return {
    paths: new Set([...project.paths, ...Object.keys(files)]),
    read: async (path) => (Object.hasOwn(files, path) ? Buffer.from(files[path] ?? "").toString() : project.read(path)),
  };
}

/** The caches that a run gets, and the commands that fill them first. */
export async function planCaches(run: SandboxRun, provisions: Provisions): Promise<CachePlan> {
  const { snapshot, sandbox } = run;
  const { root } = snapshot.repository;
  const project = withFiles(await openProject(snapshot), run.files);
  const buildCaches = provisions.buildCaches.map(({ path }) => path);
  const command = { argv: [...run.argv], cwd: run.cwd, env: run.env };
  const found = await findCaches(command, { project, root, buildCaches, layout: sandbox.layout });

  const planned = new Map<ToolCache, PlannedCache>();
  for (const cache of found.caches) {
    const { place, variable, runs = [] } = cache;
    const isInside = isWithin(place, root);
    const path = isInside && !variable ? relative(root, place) : undefined;
    const isTracked =
      path !== undefined && [...project.paths].some((each) => isWithin(each, path) || isWithin(path, each));
    const isRepeated = [...planned.keys()].some((other) => other.place === place);
    // Anyone who edits the repository can name a place, or put a link there.
    if (isTracked || isRepeated || (!isInside && cache.form === "file")) continue;
    const real = realPathOf(place);
    const isUsable = isInside ? provisions.live && real === place : true;
    const users = isUsable && !cache.startsEmpty && sandbox.isolation !== "container" ? real : undefined;
    const code = await Promise.all(runs.map(project.read));
    const writers = digestOf([runs, code, sandbox.isolation, sandbox.identity, !!provisions.live, provisions.secrets]);
    planned.set(cache, { ...cache, name: `${digestOf(place).slice(0, 8)}.${writers.slice(0, 16)}`, users, path });
  }
  const warmUps = found.warmUps.map((each) => ({
    ...each,
    caches: each.caches.flatMap((one) => planned.get(one) ?? []),
  }));
  return { caches: [...planned.values()], warmUps: warmUps.filter(({ caches }) => caches.length > 0) };
}

/** Where a checkout keeps its caches, and the file times that they rely on. */
export const cachesOf = ({ folder }: { folder: string }): string => join(folder, "caches");
