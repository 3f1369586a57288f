import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { codeOf } from "@crossexamine/core";
import { diskError, isDiskFull } from "./disk-fault.ts";
import { removeTree } from "./remove-tree.ts";
import { onShutdown } from "./shutdown.ts";

const tempName = /^crossexamine-(?<namespace>\d+)-(?<pid>\d+)-\w{6}$/;
/** A folder whose name must stay the same from process to process names its owner in a link. */
const fixedName = /^cx-[\da-f]{8}$/;
const ownerLink = ".owner";

/** A process in another namespace cannot be asked whether it lives, but no run lasts this long. */
const foreignLifetimeMs = 24 * 60 * 60 * 1000;

const reapedParents = new Set<string>();

/** Containers can share a temporary folder while their process ids mean different processes. */
function pidNamespace(): string {
  try {
    return readlinkSync("/proc/self/ns/pid").replace(/\D/g, "");
  } catch {
    return "0";
  }
}

/** In a container without an init process, a killed orphan stays listed for ever. */
const isZombie = (pid: number) =>
  process.platform === "linux" && /\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));

/** Whether a process with this id is still running. */
export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0) && !isZombie(pid);
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
}

const ownPrefix = () => `crossexamine-${pidNamespace()}-${process.pid}-`;

function ownerOf(parent: string, name: string) {
  try {
    return tempName.exec(fixedName.test(name) ? readlinkSync(join(parent, name, ownerLink)) : name)?.groups;
  } catch {
    return undefined;
  }
}

function isAbandoned(parent: string, name: string): boolean {
  const owner = ownerOf(parent, name);
  if (!owner) return false;
  const stats = lstatSync(join(parent, name), { throwIfNoEntry: false });
  if (!stats?.isDirectory() || stats.uid !== process.getuid?.()) return false;
  if (owner.namespace === pidNamespace()) return !isAlive(Number(owner.pid));
  return Date.now() - stats.mtimeMs > foreignLifetimeMs;
}

function tryToRemove(path: string): boolean {
  try {
    removeTree(path);
    return true;
  } catch {
    // What cannot go now is reaped by a later run, and must not cost this one its result.
    return false;
  }
}

/** Removes this user's temporary folders whose process is gone, and returns their paths. */
export function reapTempDirs(parent = tmpdir()): string[] {
  let names: string[];
  try {
    names = readdirSync(parent);
  } catch {
    return [];
  }
  const abandoned = names.filter((name) => isAbandoned(parent, name));
  return abandoned.map((name) => join(parent, name)).filter(tryToRemove);
}

function makeFixed(parent: string, ids: readonly string[]): string | undefined {
  for (const folder of ids.map((id) => join(parent, `cx-${id}`))) {
    try {
      mkdirSync(folder, { mode: 0o700 });
    } catch (error) {
      if (codeOf(error) === "EEXIST") continue;
      throw error;
    }
    symlinkSync(`${ownPrefix()}linked`, join(folder, ownerLink));
    return folder;
  }
  return undefined;
}

function makeTempDir(parent: string, ids: readonly string[]): string {
  try {
    const real = realpathSync(parent);
    return makeFixed(real, ids) ?? mkdtempSync(join(real, ownPrefix()));
  } catch (error) {
    throw diskError(parent, error);
  }
}

/**
 * Gives the work a private folder, and removes it however the work ends. The first call also removes those of killed
 * runs. With `ids` of eight hexadecimal digits, the folder's name ends with the first that is not in use.
 */
export async function withTempDir<T>(
  work: (folder: string) => T | Promise<T>,
  parent = tmpdir(),
  ids: readonly string[] = [],
): Promise<T> {
  if (!reapedParents.has(parent)) reapTempDirs(parent);
  reapedParents.add(parent);
  const folder = makeTempDir(parent, ids);
  const withdrawCleanup = onShutdown({ run: () => removeTree(folder) });
  try {
    return await work(folder);
  } catch (error) {
    throw isDiskFull(error) ? diskError(parent, error) : error;
  } finally {
    tryToRemove(folder);
    withdrawCleanup();
  }
}
