import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { statOf } from "@crossexamine/ecosystems/kit";
import { removeTree } from "@crossexamine/watchdog";
import { inPlace, type Job, runFolder, type Sandbox } from "../../sandbox/sandbox.ts";
import { touch } from "../../snapshot/store.ts";
import type { Checkout } from "../checkout.ts";
import { clearWayTo, filesIn, isRealFolder, makeFolder, moved } from "../files.ts";
import { layOutHome } from "../home.ts";
import type { Provisions } from "../provisions.ts";
import { mirror } from "./mirror.ts";
import { cachesOf, type PlannedCache } from "./plan.ts";

// A cache's folder holds `kept`, which only its fills can write to. Any other command gets an overlay on that, or
// else `spare`, a copy that is set right again before each use.

export interface CacheSetting {
  sandbox: Sandbox;
  checkout: Checkout;
  provisions: Provisions;
  caches: PlannedCache[];
  signal?: AbortSignal;
}

/** Copying more of the user's cache would take longer than most builds. */
const mostCopiedBytes = 1024 ** 3;

export const folderOf = (checkout: Pick<Checkout, "folder">, { name }: PlannedCache): string =>
  join(cachesOf(checkout), name);

/** The time from which the cache's files are worth copying. Undefined if it is too large, and of use only as a whole. */
function startOfCopied(users: string, { form }: PlannedCache): number | undefined {
  let left = mostCopiedBytes;
  for (const { size, mtimeMs } of [...filesIn(users)].sort((a, b) => b.mtimeMs - a.mtimeMs)) {
    left -= size;
    if (left < 0) return form === "entries" ? mtimeMs : undefined;
  }
  return 0;
}

/** Makes `to` a copy of the user's cache, or else an empty one. */
async function copyUsers(cache: PlannedCache, to: string, since: number | undefined, signal?: AbortSignal) {
  const isRightKind = cache.users && statOf(cache.users)?.isFile() === (cache.form === "file");
  const newerThan = cache.users && isRightKind ? startOfCopied(cache.users, cache) : undefined;
  if (!cache.users || newerThan === undefined) removeTree(to);
  // The user's tools may be rewriting it, and half a cache could mislead.
  else await mirror(cache.users, to, { since, newerThan, signal }).catch(() => removeTree(to));
  signal?.throwIfAborted();
  if (statOf(to)) return;
  if (cache.form === "file") writeFileSync(to, "");
  else mkdirSync(to);
}

async function spareOf(cache: PlannedCache, folder: string, signal?: AbortSignal): Promise<string> {
  const [kept, spare] = [join(folder, "kept"), join(folder, "spare")];
  const record = join(folder, statOf(kept) ? "copied-kept" : "copied-users");
  const since = statOf(record)?.ctimeMs;
  await (statOf(kept) ? mirror(kept, spare, { since }) : copyUsers(cache, spare, since, signal));
  writeFileSync(record, "copied");
  return spare;
}

const isLayered = ({ form }: PlannedCache, { layout }: Sandbox) =>
  layout === "overlay" && (form === "tree" || form === "entries");

/** Adds one cache to the job. Without mounts it may be moved into the copy, and what is returned then moves it back. */
async function show(job: Job, cache: PlannedCache, mayWrite: boolean, setting: CacheSetting) {
  const { sandbox, checkout, provisions, signal } = setting;
  const { variable, path, users, form } = cache;
  const folder = makeFolder(folderOf(checkout, cache));
  const kept = join(folder, "kept");
  touch(folder);
  const target = variable && !isLayered(cache, sandbox) ? runFolder(sandbox, variable).target : cache.place;
  if (variable) job.env[variable] = target;

  if (isLayered(cache, sandbox)) {
    const source = users && statOf(users)?.isDirectory() ? users : makeFolder(folder, "empty");
    const [upper] = ["upper", "work"].map((part) => makeFolder(kept, part));
    job.throwaway.push({ source, target, ...(mayWrite ? { keepIn: kept } : { layers: upper ? [upper] : [] }) });
    return undefined;
  }
  if (mayWrite && !statOf(kept)) await copyUsers(cache, kept, undefined, signal);
  const home = variable ? provisions.ownHomes[variable] : undefined;
  const lower = statOf(kept) ? kept : users;
  const isCovered =
    !mayWrite && sandbox.layout === "overlay" && form === "folder" && lower && statOf(lower)?.isDirectory();
  const source = isCovered ? lower : mayWrite ? kept : await spareOf(cache, folder, signal);
  if (home && source !== users) layOutHome(source, home);

  if (isCovered) job.throwaway.push({ source, target });
  else if (sandbox.layout !== "relocate") job.writable.push({ source, target });
  else if (variable) {
    job.writable.push(inPlace(source));
    job.env[variable] = source;
  } else if (path && moved(source, clearWayTo(checkout.files, path))) {
    const inCopy = join(checkout.files, path);
    const isIntact = () => (form === "file" ? statOf(inCopy)?.isFile() : statOf(inCopy)?.isDirectory());
    return () => isRealFolder(checkout.files, dirname(path)) && isIntact() && moved(inCopy, source);
  }
  return undefined;
}

/** Does the work with a job that has the caches. Only what it writes to the `writable` ones is kept. */
export async function withCaches<T>(
  plain: Job,
  setting: CacheSetting,
  writable: readonly PlannedCache[],
  work: (job: Job) => Promise<T>,
): Promise<T> {
  const job = { ...plain, env: { ...plain.env }, throwaway: [...plain.throwaway], writable: [...plain.writable] };
  const takeBack = [];
  for (const cache of setting.caches) takeBack.push(await show(job, cache, writable.includes(cache), setting));
  const result = await work(job);
  for (const each of takeBack) each?.();
  return result;
}
