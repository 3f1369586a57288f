import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { jsonOf, statOf } from "@crossexamine/ecosystems/kit";
import { removeTree } from "@crossexamine/watchdog";
import * as z from "zod/mini";
import { changedPaths } from "../../snapshot/read.ts";
import type { Checkout } from "../checkout.ts";
import { filesIn, makeFolder } from "../files.ts";
import type { LiveComparison } from "../live-comparison.ts";

import { cachesOf, type PlannedCache } from "./plan.ts";
import { folderOf } from "./show.ts";

const Changes = z.object({
  /** What the caches were last used with: a tree, and the files that were laid over it. */
  tree: z.string(),
  laidOver: z.array(z.string()),
  times: z.array(z.tuple([z.string(), z.number()])),
  /** The latest time that a tool which counts whole seconds has seen. */
  latest: z.number(),
});

const secondOf = (time: number) => Math.floor(time / 1000);

/** The files that changed after the user's tool last ran, but so soon after that it could not tell. */
function missedByUsers(checkout: Checkout, cache: PlannedCache, live: LiveComparison): string[] {
  if (!cache.users || statOf(join(folderOf(checkout, cache), "kept"))) return [];
  const written = [...filesIn(cache.users)].reduce((latest, { mtimeMs }) => Math.max(latest, mtimeMs), 0);
  return live.files.filter(
    (path) => live.changedAt(path) >= written && secondOf(live.changedAt(path)) === secondOf(written),
  );
}

/**
 * The earliest time that each file of a checkout may have, for the caches that trust file times. A checkout goes back
 * and forth between snapshots, and to its caches each step must look like an edit.
 */
export async function changeTimes(
  checkout: Checkout,
  caches: PlannedCache[],
  live: LiveComparison | undefined,
  laidOver: string[],
  isCompiled: boolean,
): Promise<Map<string, number>> {
  if (!caches.some(({ trustsTimes }) => trustsTimes)) return new Map();
  const { snapshot } = checkout;
  const file = join(cachesOf(checkout), "times.json");
  const last = Changes.safeParse(jsonOf(file)).data;
  const steps = await changedPaths({ ...snapshot, tree: last?.tree ?? snapshot.tree }, snapshot).catch(() => undefined);
  // The store has dropped that tree, so nothing tells what the caches have seen.
  if (!steps) removeTree(cachesOf(checkout));

  const coarse = caches.filter(({ trustsTimes }) => trustsTimes === "same second");
  const unlikeUsers = isCompiled && last ? [] : (live?.differing ?? []);
  const changed = [
    ...(steps ?? []).map(({ path }) => path),
    ...(last?.laidOver ?? []),
    ...unlikeUsers,
    ...(live ? coarse.flatMap((cache) => missedByUsers(checkout, cache, live)) : []),
  ];
  const latestOf = (paths: string[], start: number) =>
    paths.reduce((latest, path) => Math.max(latest, live?.statOf(path)?.ctimeMs ?? 0), start);
  const seen = coarse.length > 0 ? latestOf(changed, last?.latest ?? 0) : (last?.latest ?? 0);
  const now = Math.max(Date.now(), (secondOf(seen) + 1) * 1000);
  const times = new Map([...(last?.times ?? []), ...changed.map((path) => [path, now] as const)]);

  const given = [...times.values()].reduce((latest, time) => Math.max(latest, time), live ? 0 : Date.now());
  const latest = coarse.length > 0 ? latestOf(live?.files ?? [], given) : (last?.latest ?? 0);
  makeFolder(cachesOf(checkout));
  writeFileSync(file, JSON.stringify({ tree: snapshot.tree, laidOver, times: [...times], latest }));
  return times;
}
