import { rmSync } from "node:fs";
import { join } from "node:path";
import { fileNameFor, openStateFolder } from "@crossexamine/watchdog";
import type { Repository } from "../git/repository.ts";
import type { Snapshot } from "./snapshot.ts";
import { renewTree, storeOf } from "./store.ts";

/** A holder that was killed never lets go. */
const longestHoldMs = 24 * 60 * 60 * 1000;

const holdsOf = (repository: Repository) => openStateFolder(storeOf(repository), "holds");

/** Keeps a snapshot whatever room it takes, for a day at most. Each holder has one, which this replaces. */
export function holdSnapshot({ repository, tree }: Snapshot, holder: string): void {
  holdsOf(repository).write(fileNameFor(holder), tree);
}

/** The holder's snapshot then counts as just used, and goes in its turn. */
export function releaseSnapshot(repository: Repository, holder: string): void {
  const [holds, name] = [holdsOf(repository), fileNameFor(holder)];
  const tree = holds.read(name);
  if (typeof tree === "string") renewTree(repository, tree);
  rmSync(join(holds.path, name), { force: true });
}

export function heldTrees(repository: Repository): Set<unknown> {
  const holds = holdsOf(repository);
  holds.keepNewest(Number.POSITIVE_INFINITY, longestHoldMs);
  return new Set(holds.names().map((name) => holds.read(name)));
}
