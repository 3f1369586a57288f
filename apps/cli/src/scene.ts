import type { OnProgress } from "@crossexamine/core";
import { type Intake, openIntake, openRemote } from "@crossexamine/prover";
import { isRemote } from "@crossexamine/prover/internal";
import { type Settings, userStateDir } from "@crossexamine/settings";
import { pruneSnapshots, type Repository, type TrialSettings } from "@crossexamine/verifier";
import { findPlace, requireRepository } from "./place.ts";
import { ownSettings, readSettings, trialSettingsFor } from "./workspace.ts";

export interface SceneOptions {
  repo?: string;
  timeout?: number;
  /** Install each state's dependencies, in the sandbox. */
  install?: boolean;
}

/** How a caller follows a command's work, and ends it. */
export interface Control {
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

/** A repository in which states are compared. */
export interface Scene extends Intake {
  repository: Repository;
  /** Whose ledger gets the Cases; none for the user's own. */
  home: Repository | undefined;
  settings: Settings;
  /** Only the user's own test of their own repository may fall back to a plain copy. */
  trialSettings(testAuthor: "user" | "model"): Promise<TrialSettings>;
}

type SceneRequest = SceneOptions & Control & { revisions: (string | undefined)[] };

async function openRepository({ repo, revisions, signal }: SceneRequest) {
  if (!isRemote(repo)) {
    const repository = requireRepository(await findPlace(repo));
    return { repository, home: repository, settings: await readSettings(repository) };
  }
  // A remote's own settings file is not read at all.
  const settings = ownSettings();
  const repository = await openRemote({ url: repo, revisions, userStateDir: userStateDir(process.env), signal });
  return { repository, home: undefined, settings };
}

/** `revisions` are those that the user named, oldest first. */
export async function withScene<Result>(
  options: SceneRequest,
  work: (scene: Scene) => Promise<Result>,
): Promise<Result> {
  const { install, signal, onProgress } = options;
  const { repository, home, settings: read } = await openRepository(options);
  const settings = { ...read, timeoutSeconds: options.timeout ?? read.timeoutSeconds };
  const trialSettings: Scene["trialSettings"] = (author) =>
    trialSettingsFor(repository, settings, repository.remote ? "model" : author, options);
  // Install scripts are no more the user's own code than a model's test is.
  const sandbox = install ? (await trialSettings("model")).sandbox : undefined;
  const intake = openIntake(repository, { installIn: sandbox, signal, onProgress });
  const result = await work({ ...intake, repository, home, settings, trialSettings });
  await pruneSnapshots(repository);
  return result;
}
