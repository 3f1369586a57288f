import { realpathSync } from "node:fs";
import { resolve, sep } from "node:path";
import { InputError } from "@crossexamine/core";
import { settingsFor } from "@crossexamine/supervisor/trust";
import type { Repository } from "@crossexamine/verifier";
import type { ExecutionOptions } from "../instructions/execution.ts";
import { findPlace, requireRepository } from "../place.ts";
import { trialSettingsFor } from "../sandbox.ts";

/** What the user allowed when the server was started. No tool call can change it. */
export interface Launch extends ExecutionOptions {
  repo?: string;
  execute?: boolean;
}

/** Like a hook, the server runs outside the agent's own sandbox, so the agent's code never falls back to a plain copy. */
export async function sandboxedRepository({ repo }: Launch): Promise<Repository> {
  const repository = requireRepository(await findPlace(repo));
  await trialSettingsFor(repository, await settingsFor(repository), "model", {});
  return repository;
}

export function fileIn({ root }: Repository, path: string): string {
  const file = resolve(root, path);
  try {
    if (realpathSync(file).startsWith(realpathSync(root) + sep)) return file;
  } catch {
    // A path that is absent and one that lies outside get the same answer, so that a call learns nothing about other folders.
  }
  throw new InputError(`The repository has no file ${path}`, "Give a path from the repository's root.");
}
