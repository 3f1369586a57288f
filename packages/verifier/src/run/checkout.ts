import { randomBytes } from "node:crypto";
import { mkdirSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { namesIn, statOf } from "@crossexamine/ecosystems/kit";
import { removeTree, withTempDir } from "@crossexamine/watchdog";
import { checkoutsOf } from "../snapshot/prune.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { storeGit, touch, withScratch } from "../snapshot/store.ts";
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

/** A run's private folders. */
export interface Places {
  scratch: string;
  /** For the command's temporary folder. */
  short: string;
}

/** Stands for the tree of a checkout that overlays usually protect, but that its last run could write to. */
export const writtenTo = "written";

/** Each keeps the caches of the checks that it ran, and a turn may run four at once and a control beside them. */
const parkedPerKind = 6;
/** With less room than this, a run may have filled the disk, and its copy must give the space back. */
const leastFreeBytes = 256 * 1024 * 1024;

const kindOf = ({ repository }: Snapshot, layout: string) => `${layout}-${digestOf(repository.root).slice(0, 8)}`;

function parked(snapshot: Snapshot, kind: string): string[] {
  return namesIn(checkoutsOf(snapshot.repository)).filter((name) => name.startsWith(`${kind}.`));
}

const parkedAt = (folder: string) => statOf(folder)?.mtimeMs ?? 0;

interface Wanted {
  snapshot: Snapshot;
  layout: string;
  argv: readonly string[];
  /** 2 if the caches in a checkout's folder are filled for this very run, 1 if they were for other files, or else 0. */
  warmthOf(folder: string): number;
  /** Whether it is to be left to another run. */
  isSpared(folder: string): boolean;
}

/** A parked checkout's name is KIND.TREE.TOOL.ID. One that last ran the same tool has the warmest caches for it. */
function byPreference({ snapshot, layout, warmthOf, isSpared }: Wanted, tool: string): string[] {
  const rated = parked(snapshot, kindOf(snapshot, layout)).flatMap((name) => {
    const folder = join(checkoutsOf(snapshot.repository), name);
    const likeness =
      4 * warmthOf(folder) + 2 * Number(name.includes(`.${tool}.`)) + Number(name.includes(snapshot.tree));
    return isSpared(folder) ? [] : { name, likeness, parkedAt: parkedAt(folder) };
  });
  return rated.sort((a, b) => b.likeness - a.likeness || b.parkedAt - a.parkedAt).map(({ name }) => name);
}

const newId = () => randomBytes(4).toString("hex");
const idOf = (name: string) => name.slice(-8);

function claim(snapshot: Snapshot, names: string[], scratch: string): Checkout {
  const folder = join(scratch, "checkout");
  const claimed = names.find((name) => moved(join(checkoutsOf(snapshot.repository), name), folder));
  const files = join(folder, "files");
  mkdirSync(files, { recursive: true });
  return { snapshot, folder, files, formerTree: claimed?.split(".")[1] };
}

/** A socket's path can have only about a hundred bytes, and tools put theirs a few folders below the temporary one. */
const longestTemporaryPath = 48;

/** Gives the work a place for a temporary folder: its scratch folder, unless the path of that is too long. */
const withShortPlace = <T>(layout: string, scratch: string, work: (place: string) => Promise<T>): Promise<T> =>
  layout !== "relocate" || scratch.length <= longestTemporaryPath
    ? work(scratch)
    : withTempDir(work, "/tmp", [newId()]);

function park({ snapshot, folder }: Checkout, layout: string, label: string): void {
  const kind = kindOf(snapshot, layout);
  const { bavail, bsize } = statfsSync(snapshot.repository.stateDir);
  if (bavail * bsize < leastFreeBytes) return;
  const others = parked(snapshot, kind).map((name) => join(checkoutsOf(snapshot.repository), name));
  const [oldest] = others.sort((one, other) => parkedAt(one) - parkedAt(other));
  // It goes with the run's scratch folder. The one that has just run is the likeliest to be wanted again.
  if (oldest && others.length >= parkedPerKind) moved(oldest, `${folder}-dropped`);
  mkdirSync(checkoutsOf(snapshot.repository), { recursive: true, mode: 0o700 });
  touch(folder);
  moved(folder, join(checkoutsOf(snapshot.repository), `${kind}.${label}`));
}

/** Gives the work a parked checkout, or an empty one, in a scratch folder. It is parked again if the work asks for that. */
export function withCheckout<T>(
  wanted: Wanted,
  work: (checkout: Checkout, places: Places, parkAs: (tree: string) => void) => Promise<T>,
): Promise<T> {
  const { snapshot, layout, argv } = wanted;
  const tool = digestOf(argv.slice(0, 2)).slice(0, 6);
  const names = byPreference(wanted, tool);
  const start = (scratch: string, choices: string[], id: string) => {
    const checkout = claim(snapshot, choices, scratch);
    const parkAs = (tree: string) => park(checkout, layout, `${tree}.${tool}.${id}`);
    return withShortPlace(layout, scratch, (short) => work(checkout, { scratch, short }, parkAs));
  };
  if (layout !== "relocate") return withScratch(snapshot.repository, (scratch) => start(scratch, names, newId()));
  // A copy that is used where it lies must be outside the repository, or tools would find the live one above it.
  // It returns to the same path, since compilers file what they have built under the paths of its sources.
  const inOwnPlace = (scratch: string) =>
    start(
      scratch,
      names.filter((name) => idOf(name) === idOf(scratch)),
      idOf(scratch),
    );
  return withTempDir(inOwnPlace, tmpdir(), [...names.map(idOf).filter((id) => /^[\da-f]{8}$/.test(id)), newId()]);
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
