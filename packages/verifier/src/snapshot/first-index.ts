import { join } from "node:path";
import { namesIn, statOf } from "@crossexamine/ecosystems/kit";
import type { Repository } from "../git/repository.ts";
import { joinRecords, splitRecords } from "../git/run-git.ts";
import { caps } from "./size-caps.ts";
import { copyIndex, storeGit } from "./store.ts";
import { blobSizes, copyBlobs, type IndexEntry, readIndex, usersGit } from "./users-git.ts";

/** A smaller index names a few hundred files at most, which are quicker to read. It may be split over several files. */
const isWorthUsing = (gitDir: string) =>
  namesIn(gitDir).some(
    (name) => /^(?:index$|sharedindex\.)/.test(name) && (statOf(join(gitDir, name))?.size ?? 0) >= 16 * 1024,
  );

/** The files that git may convert without changing their size. Converted line endings always change it. */
const converted = ":(exclude,attr:!filter !ident !working-tree-encoding)";

/** The store cannot read an index whose other parts lie in the user's git folder. */
const wholeIndex = {
  "core.sparseCheckout": "false",
  "core.splitIndex": "false",
  "core.untrackedCache": "false",
  "index.sparse": "false",
};

/** The size of a regular file that git is not told to overlook, if it is neither empty nor large. */
function sizeOnDisk(root: string, { tag, mode, path }: IndexEntry): number | undefined {
  if (tag !== "H" || !mode.startsWith("100")) return undefined;
  const size = statOf(`${root}/${Buffer.from(path, "latin1")}`)?.size;
  return size && size < caps.largeFileBytes ? size : undefined;
}

/**
 * Starts the store's index from a copy of the user's, so that a first snapshot need not read the files that git has
 * read already. An entry stays only if its blob is the very bytes that were on disk. Whether the file has changed
 * since is then told by its times, as in any later snapshot.
 */
export async function startFromUsersIndex(repository: Repository, indexFile: string, signal?: AbortSignal) {
  const { root, gitDir } = repository;
  if (!isWorthUsing(gitDir)) return;
  copyIndex(join(gitDir, "index"), indexFile);
  // Every byte of a name is kept, so that one which is not UTF-8 can be taken out too.
  const call = { indexFile, signal, config: wholeIndex, encoding: "latin1" as const };
  const [entries, mayDiffer] = await Promise.all([
    readIndex(repository, call),
    usersGit(repository, ["ls-files", "-z", "--", converted], call).then((names) => new Set(splitRecords(names))),
  ]);

  const sizes = await blobSizes(
    repository,
    entries.map(({ id }) => id),
    signal,
  );
  const [ids, others]: [string[], string[]] = [[], []];
  for (const [index, entry] of entries.entries()) {
    const isVerbatim = !mayDiffer.has(entry.path) && sizeOnDisk(root, entry) === sizes[index];
    if (isVerbatim) ids.push(entry.id);
    else others.push(entry.path);
  }
  const remove = ["update-index", "--force-write-index", "--force-remove", "-z", "--stdin"];
  await usersGit(repository, remove, { ...call, input: Buffer.from(joinRecords(others), "latin1") });
  // In a repository that was copied or restored only the times differ, and hashing a file is quicker than storing it.
  const refresh = storeGit(repository, ["update-index", "-q", "--refresh"], { indexFile, workTree: root, signal });
  await Promise.all([refresh, copyBlobs(repository, ids, signal)]);
}
