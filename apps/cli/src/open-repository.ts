import { type Intake, isRemote, openIntake, openRemote } from "@crossexamine/prover";
import { type Settings, userStateDir } from "@crossexamine/settings";
import { type RunRequest, settingsFor } from "@crossexamine/supervisor/trust";
import { pruneSnapshots, type Repository, type TrialSettings } from "@crossexamine/verifier";
import type { Control } from "./control.ts";
import { findPlace, requireRepository } from "./place.ts";
import { trialSettingsFor } from "./sandbox.ts";

export interface RepositoryOptions {
  repo?: string;
  timeout?: number;
  /** Whether each state's dependencies are installed, which happens in the sandbox. */
  install?: boolean;
}

/** A repository, local or fetched, that is ready for its states to be compared. */
export interface OpenRepository extends Intake {
  repository: Repository;
  /** The repository again, if it is one on the user's disk. Otherwise the Cases go to the user's own ledger. */
  local: Repository | undefined;
  settings: Settings;
  trialSettings(chosenBy: RunRequest["chosenBy"]): Promise<TrialSettings>;
}

type OpenRequest = RepositoryOptions & Control & { revisions: (string | undefined)[] };

async function findOrFetch({ repo, revisions, signal }: OpenRequest): Promise<Repository> {
  if (!isRemote(repo)) return requireRepository(await findPlace(repo));
  return openRemote({ url: repo, revisions, userStateDir: userStateDir(process.env), signal });
}

/** `revisions` are those that the user named, oldest first. */
export async function withOpenRepository<Result>(
  request: OpenRequest,
  work: (opened: OpenRepository) => Promise<Result>,
): Promise<Result> {
  const { install, signal, onProgress } = request;
  const repository = await findOrFetch(request);
  const read = await settingsFor(repository);
  const settings = { ...read, timeoutSeconds: request.timeout ?? read.timeoutSeconds };
  const trialSettings: OpenRepository["trialSettings"] = (chosenBy) =>
    trialSettingsFor(repository, settings, chosenBy, request);
  // Install scripts are written by the authors of the dependencies.
  const sandbox = install ? (await trialSettings("stranger")).sandbox : undefined;
  const intake = openIntake(repository, { installIn: sandbox, signal, onProgress });
  const local = repository.remote ? undefined : repository;
  const result = await work({ ...intake, repository, local, settings, trialSettings });
  await pruneSnapshots(repository);
  return result;
}
