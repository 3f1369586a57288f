import { type Dirent, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { statOf } from "@crossexamine/ecosystems/kit";
import type { Repository } from "../git/repository.ts";
import type { LiveComparison } from "./live-comparison.ts";

/** What a git tree cannot hold. Like the dependencies it comes from the working tree, the same for every snapshot. */
export interface UntrackedFacts {
  /** The snapshot's folders, and those of the working tree that hold no file of a snapshot. */
  folders: string[];
  emptyFolders: string[];
}

export const noFacts: UntrackedFacts = { folders: [], emptyFolders: [] };

function entriesOf(folder: string): Dirent[] | undefined {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return undefined;
  }
}

function foldersOf(files: string[]): Set<string> {
  const folders = new Set(["."]);
  for (const file of files) for (let up = dirname(file); !folders.has(up); up = dirname(up)) folders.add(up);
  return folders;
}

/** `ignored` has each path that an ignore rule names, and nothing below it. */
export function findUntrackedFacts(
  repository: Repository,
  live: LiveComparison,
  ignored: ReadonlySet<string>,
): UntrackedFacts {
  const { root } = repository;
  const visible = (folder: string) =>
    entriesOf(join(root, folder))?.filter(({ name }) => {
      const path = join(folder, name);
      return !ignored.has(path) || entriesOf(join(root, path))?.length === 0;
    });

  /** The folder and those in it, unless it holds a file that a snapshot would have. */
  function ifEmpty(folder: string): string[] | undefined {
    const entries = visible(folder);
    if (!entries?.every((entry) => entry.isDirectory())) return undefined;
    const inner = entries.map(({ name }) => ifEmpty(join(folder, name)));
    return inner.includes(undefined) ? undefined : [folder, ...inner.flatMap((paths) => paths ?? [])];
  }

  const own = foldersOf(live.files);
  const emptyFolders = [...own]
    .filter((folder) => statOf(join(root, folder))?.isDirectory())
    .flatMap(
      (folder) => visible(folder)?.flatMap((entry) => (entry.isDirectory() ? join(folder, entry.name) : [])) ?? [],
    )
    .filter((folder) => !own.has(folder) && folder !== ".git")
    .flatMap((folder) => ifEmpty(folder) ?? []);
  own.delete(".");
  return { folders: [...own, ...emptyFolders], emptyFolders };
}
