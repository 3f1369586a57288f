import { randomUUID } from "node:crypto";
import { mkdirSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { namesIn } from "@crossexamine/ecosystems/kit";
import { removeTree } from "@crossexamine/watchdog";
import { checkoutsOf } from "../snapshot/prune.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { storeGit, touch } from "../snapshot/store.ts";
import { digestOf, moved } from "./files.ts";

/**
 * The files of a snapshot on disk. Between runs a checkout is parked in the state folder. A run claims one by
 * renaming it, so no two share one, none needs a lock, and that of a killed run is never used again.
 */
export interface Checkout {
  snapshot: Snapshot;
  /** Holds the files, their index, and whatever else is worth keeping for the next run. */
  folder: string;
  files: string;
  /** The tree that it held when it was parked, or `writtenTo`. */
  formerTree?: string;
}

/** Stands for the tree of a checkout that overlays usually protect, but that its last run could write to. */
export const writtenTo = "written";

const parkedPerKind = 4;
/** With less room than this, a run may have filled the disk, and its copy must give the space back. */
const leastFreeBytes = 256 * 1024 * 1024;

const kindOf = ({ repository }: Snapshot, layout: string) => `${layout}-${digestOf(repository.root).slice(0, 8)}`;

function parked(snapshot: Snapshot, kind: string): string[] {
  return namesIn(checkoutsOf(snapshot.repository)).filter((name) => name.startsWith(`${kind}.`));
}

/** Takes a parked checkout into the scratch folder, by preference one of the same tree, or starts an empty one. */
export function claimCheckout(snapshot: Snapshot, layout: string, scratch: string): Checkout {
  const folder = join(scratch, "checkout");
  const names = parked(snapshot, kindOf(snapshot, layout));
  const byPreference = [...names.filter((name) => name.includes(snapshot.tree)), ...names];
  const claimed = byPreference.find((name) => moved(join(checkoutsOf(snapshot.repository), name), folder));
  const files = join(folder, "files");
  mkdirSync(files, { recursive: true });
  return { snapshot, folder, files, formerTree: claimed?.split(".")[1] };
}

export function parkCheckout({ snapshot, folder }: Checkout, layout: string, tree = snapshot.tree): void {
  const kind = kindOf(snapshot, layout);
  const { bavail, bsize } = statfsSync(snapshot.repository.stateDir);
  if (bavail * bsize < leastFreeBytes || parked(snapshot, kind).length >= parkedPerKind) return;
  mkdirSync(checkoutsOf(snapshot.repository), { recursive: true, mode: 0o700 });
  touch(folder);
  moved(folder, join(checkoutsOf(snapshot.repository), `${kind}.${tree}.${randomUUID()}`));
}

export const indexOf = ({ folder }: Checkout): string => join(folder, "index");

/** An ignore rule for exactly this path. */
export const ruleFor = (path: string): string => `/${path.replace(/[\\*?[ ]/g, "\\$&")}`;

export function checkoutGit(checkout: Checkout, args: string[], signal?: AbortSignal) {
  // The copy's own repository gets this index, and other implementations of git insist on its checksum.
  const call = { indexFile: indexOf(checkout), workTree: checkout.files, config: { "index.skipHash": "false" } };
  return storeGit(checkout.snapshot.repository, args, { ...call, signal });
}

/** Makes the files the snapshot's, writing only those that differ. With `keep`, it also removes all others but those. */
export async function syncCheckout(checkout: Checkout, options: { keep?: string[]; signal?: AbortSignal }) {
  const { keep, signal } = options;
  const readTree = () => checkoutGit(checkout, ["read-tree", "--reset", "-u", checkout.snapshot.tree], signal);
  try {
    await readTree();
    if (!keep) return;
    const exceptions = keep.map((path) => `--exclude=${ruleFor(path)}`);
    await checkoutGit(checkout, ["clean", "-ffdxq", ...exceptions], signal);
    removeTree(join(checkout.files, ".git"));
  } catch {
    // The last run left something that git cannot undo, such as a read-only folder.
    removeTree(checkout.folder);
    mkdirSync(checkout.files, { recursive: true });
    await readTree();
  }
}
