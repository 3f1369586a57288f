import { isOddName } from "@crossexamine/core/internal";
import type { Repository } from "../git/repository.ts";
import { splitRecords } from "../git/run-git.ts";
import type { Snapshot } from "./snapshot.ts";
import { renewTree, storeGit } from "./store.ts";
import { askAboutTrees } from "./tree-answers.ts";

export interface ChangedPath {
  path: string;
  status: "added" | "modified" | "deleted";
}

export interface TreeEntry {
  mode: string;
  id: string;
  path: string;
}

const objectId = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;
const statuses: Record<string, ChangedPath["status"]> = { A: "added", D: "deleted" };

/** The format of `ls-tree -z`: mode, type, id, a tab, the path. */
export function parseTree(output: string): TreeEntry[] {
  return splitRecords(output).map((record) => {
    const tab = record.indexOf("\t");
    const [mode = "", , id = ""] = record.slice(0, tab).split(" ");
    return { mode, id, path: record.slice(tab + 1) };
  });
}

export const listEntries = async ({ repository, tree }: Snapshot): Promise<TreeEntry[]> =>
  parseTree(await askAboutTrees(repository, ["ls-tree", "-r", "-z", tree]));

/** A snapshot taken earlier, unless it has expired. */
export async function openSnapshot(repository: Repository, tree: string): Promise<Snapshot | undefined> {
  return objectId.test(tree) && renewTree(repository, tree) ? { repository, tree } : undefined;
}

/** The format of `--name-status -z`. */
export const parseChanges = (output: string): ChangedPath[] =>
  [...output.matchAll(/([A-Z])\0([^\0]+)\0/g)].map(([, letter = "", path = ""]) => ({
    path,
    status: statuses[letter] ?? "modified",
  }));

/** A renamed file counts as one deleted and one added. */
export async function changedPaths(from: Snapshot, to: Snapshot): Promise<ChangedPath[]> {
  if (from.tree === to.tree) return [];
  const diff = ["diff-tree", "-r", "-z", "--no-renames", "--name-status", from.tree, to.tree];
  return parseChanges(await askAboutTrees(to.repository, diff));
}

export const listNames = async (snapshot: Snapshot): Promise<string[]> =>
  (await listEntries(snapshot)).map(({ path }) => path);

/** It leaves out the names that are not UTF-8, which no command can be given. */
export async function listSnapshotFiles(snapshot: Snapshot): Promise<string[]> {
  return (await listNames(snapshot)).filter((name) => !isOddName(name));
}

/** The content of a file. Links are followed as long as they stay inside the snapshot. */
export async function readSnapshotBytes({ repository, tree }: Snapshot, path: string): Promise<Buffer | undefined> {
  const name = path.replace(/^(?:\.\/)+/, "");
  if (/[\n\0]/.test(name) || name.startsWith("../")) return undefined;
  const batch = ["cat-file", "--batch=%(objecttype)", "--follow-symlinks"];
  const answer = await storeGit(repository, batch, { input: `${tree}:${name}\n`, encoding: "latin1" });
  return answer.startsWith("blob\n") ? Buffer.from(answer.slice("blob\n".length, -1), "latin1") : undefined;
}

/** A file read as UTF-8, for source code. It never refuses one: bytes that are not UTF-8 become U+FFFD. */
export async function readSnapshotFile(snapshot: Snapshot, path: string): Promise<string | undefined> {
  return (await readSnapshotBytes(snapshot, path))?.toString();
}
