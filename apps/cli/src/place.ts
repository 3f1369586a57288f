import { statSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "@crossexamine/core";
import { userStateDir } from "@crossexamine/settings";
import { findRepository, learnSecrets, type Repository } from "@crossexamine/verifier";

/** Where a command works. */
export interface Place {
  folder: string;
  repository: Repository | undefined;
}

export function requireFolder(repo = "."): string {
  const folder = resolve(repo);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`There is no folder at ${folder}`, "Give --repo the repository's folder.");
  }
  return folder;
}

export async function findPlace(repo?: string): Promise<Place> {
  const folder = requireFolder(repo);
  const repository = await findRepository(folder);
  // Whatever a command prints, stores or sends is then masked with this repository's secrets.
  if (repository) await learnSecrets(repository);
  return { folder, repository };
}

export function requireRepository({ folder, repository }: Place): Repository {
  if (repository) return repository;
  throw new InputError(`${folder} is not in a git repository`, "Run cx inside one, or name one with --repo.");
}

export const ledgerFolder = (repository: Repository | undefined): string =>
  repository?.stateDir ?? userStateDir(process.env);
