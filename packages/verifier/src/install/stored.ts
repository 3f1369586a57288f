import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { openStateFolder } from "@crossexamine/watchdog";
import * as z from "zod/mini";
import type { Repository } from "../git/repository.ts";
import { digestOf, moved } from "../run/files.ts";
import { installsOf } from "../snapshot/prune.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { touch } from "../snapshot/store.ts";

/** One project's installed dependencies. It is complete once it is stored, and never changes afterwards. */
const Part = z.object({
  kept: z.array(z.string()),
  unbuilt: z.array(z.string()),
  env: z.record(z.string(), z.string()),
  programFolders: z.array(z.string()),
  diagnostic: z.optional(z.string()),
});
export type Part = z.infer<typeof Part>;

export const filesIn = (partFolder: string): string => join(partFolder, "files");

const folderOf = (repository: Repository, key: string) => join(installsOf(repository), key);

/** Also renews its retention period. */
export function findPart(repository: Repository, key: string): Part | undefined {
  if (!/^[0-9a-f]+$/.test(key) || !touch(folderOf(repository, key))) return undefined;
  return Part.safeParse(openStateFolder(folderOf(repository, key)).read("part.json")).data;
}

/** If another process was first, its part serves. */
export function storePart(repository: Repository, key: string, draft: string, part: Part): void {
  openStateFolder(draft).write("part.json", part);
  mkdirSync(installsOf(repository), { recursive: true, mode: 0o700 });
  moved(draft, folderOf(repository, key));
}

/** The snapshot with these parts as its only dependencies. Undefined if one of them is gone. */
export function withInstalled(snapshot: Snapshot, keys: readonly string[]): Snapshot | undefined {
  const { repository } = snapshot;
  const parts = keys.flatMap((key) => {
    const part = findPart(repository, key);
    return part ? { ...part, key } : [];
  });
  if (parts.length < keys.length) return undefined;
  const carried = parts.flatMap(({ key, kept }) =>
    kept.map((path) => ({ path, source: join(filesIn(folderOf(repository, key)), path), stamp: key })),
  );
  const installation = {
    id: digestOf(keys),
    dependencies: [...new Map(carried.map((each) => [each.path, each])).values()],
    env: Object.fromEntries(parts.toReversed().flatMap(({ env }) => Object.entries(env))),
    programFolders: parts.flatMap(({ programFolders }) => programFolders),
    unbuilt: [...new Set(parts.flatMap(({ unbuilt }) => unbuilt))],
  };
  return { ...snapshot, installation };
}
