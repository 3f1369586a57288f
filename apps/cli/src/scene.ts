import { InputError, type OnProgress, type Setup } from "@crossexamine/core";
import { resolveState, type State } from "@crossexamine/prover";
import type { Settings } from "@crossexamine/settings";
import { chooseSandbox, pruneSnapshots, type Repository, type TrialSettings } from "@crossexamine/verifier";
import { findPlace, requireRepository } from "./place.ts";
import { readSettings, typedWorkspace } from "./workspace.ts";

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
export interface Scene {
  repository: Repository;
  /** Whose ledger gets the Cases; none for the user's own. */
  home: Repository | undefined;
  settings: Settings;
  /** The installations so far. */
  setups: Setup[];
  /** What the report should tell the user about the states so far. */
  notes: string[];
  /** A revision or the working tree, ready to be run. */
  state(name: string): Promise<State>;
  /** Only the user's own test may fall back to a plain copy. */
  trialSettings(testAuthor: "user" | "model"): Promise<TrialSettings>;
}

/** `revisions` are those that the user named. */
export async function withScene<Result>(
  options: SceneOptions & Control & { revisions: (string | undefined)[] },
  work: (scene: Scene) => Promise<Result>,
): Promise<Result> {
  const repository = requireRepository(await findPlace(options.repo));
  const read = await readSettings(repository);
  const settings = { ...read, timeoutSeconds: options.timeout ?? read.timeoutSeconds };
  const result = await work({
    repository,
    home: repository,
    settings,
    setups: [],
    notes: [],
    state: (name) => resolveState(repository, name),
    async trialSettings(testAuthor) {
      const workspace = typedWorkspace(repository, settings);
      const { stateDir } = repository;
      const wish = { preference: settings.sandbox, stateDir, containerImage: settings.container.image };
      const choice = await (testAuthor === "user" ? workspace.sandbox() : chooseSandbox({ ...wish, allowCopy: false }));
      if (!choice.available) throw new InputError(choice.problem, choice.remedy);
      return { ...workspace.run, sandbox: choice.sandbox, signal: options.signal, onProgress: options.onProgress };
    },
  });
  await pruneSnapshots(repository);
  return result;
}
