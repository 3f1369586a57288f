import { InputError, type OnProgress, type Setup } from "@crossexamine/core";
import { isRemote, openIntake, openRemote, type State } from "@crossexamine/prover";
import { mergeSettings, readUserSettings, type Settings, userStateDir } from "@crossexamine/settings";
import {
  chooseSandbox,
  pruneSnapshots,
  type Repository,
  type Sandbox,
  type SandboxChoice,
  type TrialSettings,
} from "@crossexamine/verifier";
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
  const settings = mergeSettings(readUserSettings(process.env), {});
  const repository = await openRemote({ url: repo, revisions, userStateDir: userStateDir(process.env), signal });
  return { repository, home: undefined, settings };
}

function required(choice: SandboxChoice): Sandbox {
  if (choice.available) return choice.sandbox;
  throw new InputError(choice.problem, choice.remedy);
}

/** `revisions` are those that the user named, oldest first. */
export async function withScene<Result>(
  options: SceneRequest,
  work: (scene: Scene) => Promise<Result>,
): Promise<Result> {
  const { install, signal, onProgress } = options;
  const { repository, home, settings: read } = await openRepository(options);
  const settings = { ...read, timeoutSeconds: options.timeout ?? read.timeoutSeconds };
  const wish = {
    preference: settings.sandbox,
    stateDir: repository.stateDir,
    containerImage: settings.container.image,
  };
  let chosen: Promise<Sandbox> | undefined;
  const realSandbox = () => (chosen ??= chooseSandbox({ ...wish, allowCopy: false }).then(required));

  const result = await work({
    ...openIntake(repository, { installIn: install ? realSandbox : undefined, signal, onProgress }),
    repository,
    home,
    settings,
    async trialSettings(testAuthor) {
      const workspace = typedWorkspace(repository, settings);
      const isOwnCode = testAuthor === "user" && !repository.remote;
      const sandbox = isOwnCode ? required(await workspace.sandbox()) : await realSandbox();
      return { ...workspace.run, sandbox, signal, onProgress };
    },
  });
  await pruneSnapshots(repository);
  return result;
}
