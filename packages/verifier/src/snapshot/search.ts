import { splitRecords } from "../git/run-git.ts";
import type { Snapshot } from "./snapshot.ts";
import { storeGit } from "./store.ts";

/** The files that hold this very text. */
export async function filesHolding({ repository, tree }: Snapshot, text: string): Promise<string[]> {
  // Unlike `git grep`, this does not end with an error when nothing is found.
  const nothing = await storeGit(repository, ["hash-object", "-t", "tree", "--stdin"], { input: "" });
  const search = ["diff-tree", "-r", "-z", "--name-only", `-S${text}`, nothing.trim(), tree];
  return splitRecords(await storeGit(repository, search));
}
