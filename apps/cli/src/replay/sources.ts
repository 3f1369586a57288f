import { type Case, InputError } from "@crossexamine/core";
import { findStates, repositoryOf, requireExecution, type States } from "@crossexamine/prover";
import { userStateDir } from "@crossexamine/settings";
import { snapshotOfFolder, withFolderRepository } from "@crossexamine/verifier";
import type { Command } from "commander";
import { repoOption } from "../options.ts";
import type { Place } from "../place.ts";

export interface SourceOptions {
  repo?: string;
  buggyDir?: string;
  fixedDir?: string;
}

export const addSourceOptions = (command: Command): Command =>
  command
    .option("--buggy-dir <dir>", "for a Case that was proven between two folders: the buggy one")
    .option("--fixed-dir <dir>", "and the fixed one")
    .addOption(repoOption());

/** Lends a Case's states, from the repository or from the folders that it was proven between. */
export async function withStates<T>(
  stored: Case,
  { folder, repository }: Place,
  { buggyDir, fixedDir }: SourceOptions,
  work: (states: States) => Promise<T>,
): Promise<T> {
  requireExecution(stored);
  const root = fixedDir ?? buggyDir;
  if (root !== undefined) {
    return withFolderRepository(root, async (lent) => {
      for (const each of new Set([buggyDir ?? root, root])) await snapshotOfFolder(lent, each);
      return work(await findStates(stored, lent));
    });
  }
  const holder = await repositoryOf(stored, repository, userStateDir(process.env));
  if (holder) return work(await findStates(stored, holder));
  throw new InputError(
    `${folder} is not in a git repository`,
    "Name the Case's repository with --repo, or its folders with --buggy-dir and --fixed-dir.",
  );
}
