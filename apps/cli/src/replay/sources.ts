import type { Case } from "@crossexamine/core";
import { findStates, requireExecution, type States } from "@crossexamine/prover";
import { snapshotOfFolder, withFolderRepository } from "@crossexamine/verifier";
import type { Command } from "commander";
import { repoOption } from "../options.ts";
import { type Place, requireRepository } from "../place.ts";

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
  place: Place,
  { buggyDir, fixedDir }: SourceOptions,
  work: (states: States) => Promise<T>,
): Promise<T> {
  requireExecution(stored);
  const root = fixedDir ?? buggyDir;
  if (root === undefined) return work(await findStates(stored, requireRepository(place)));
  return withFolderRepository(root, async (repository) => {
    for (const folder of new Set([buggyDir ?? root, root])) await snapshotOfFolder(repository, folder);
    return work(await findStates(stored, repository));
  });
}
