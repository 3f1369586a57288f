import { type Case, InputError } from "@crossexamine/core";
import { statesOf } from "@crossexamine/ledger/bundle";
import type { Repository, Snapshot } from "@crossexamine/verifier";
import { git, withInstalled } from "@crossexamine/verifier/internal";
import { keptRemotes, renew } from "./remote.ts";

const keysOf = ({ setups = [] }: Case, tree: string) =>
  setups.flatMap((setup) => (setup.tree === tree && setup.result !== "failed" ? (setup.key ?? []) : []));

async function firstHolder(repositories: Repository[], commits: string[]): Promise<Repository | undefined> {
  const input = commits.map((id) => `${id.replace(/\W/g, "")}\n`).join("");
  for (const repository of repositories) {
    const { ok, stdout } = await git(repository, ["cat-file", "--batch-check"], { input });
    if (ok && !stdout.includes("missing")) return repository;
  }
  return undefined;
}

/** The repository in which a Case can be run again: `local`, unless only a remote that is still kept has what it needs. */
export async function repositoryOf(
  stored: Case,
  local: Repository | undefined,
  userStateDir: string,
): Promise<Repository | undefined> {
  const states = statesOf(stored);
  const commits = states.flatMap(({ commit }) => commit ?? []);
  if (commits.length < states.length || commits.length === 0) return local;
  const candidates = [...(local ? [local] : []), ...keptRemotes(userStateDir)];
  const hasInstallations = (repository: Repository) =>
    states.every(({ tree }) => withInstalled({ repository, tree }, keysOf(stored, tree)));
  // A clone has the commits too, but not what was installed for them.
  const found =
    (await firstHolder(candidates.filter(hasInstallations), commits)) ?? (await firstHolder(candidates, commits));
  if (found?.remote) renew(found);
  return found ?? local;
}

/** A state of a Case with the dependencies that were installed for it, if any were. `tree` is the id that the Case gives it. */
export function asInstalled(stored: Case, tree: string, snapshot: Snapshot): Snapshot {
  const keys = keysOf(stored, tree);
  const installed = keys.length === 0 ? snapshot : withInstalled(snapshot, keys);
  if (installed) return installed;
  throw new InputError(
    `The dependencies that were installed for Case ${stored.id} have expired, or were not installed here`,
    "Run the command that made the Case again, with --install.",
  );
}
