import { join } from "node:path";
import { InputError } from "@crossexamine/core";
import type { Workspace } from "@crossexamine/examiner";
import { readUnlessTouched } from "@crossexamine/examiner/internal";
import {
  mergeSettings,
  parseRepositorySettings,
  readUserSettings,
  repositorySettingsFile,
  type Settings,
} from "@crossexamine/settings";
import type { Turn } from "@crossexamine/slicer";
import {
  chooseSandbox,
  type Repository,
  type Sandbox,
  type SandboxChoice,
  type SandboxWish,
  type TrialSettings,
} from "@crossexamine/verifier";
import { warn } from "./io/print.ts";

/** Where no repository has a say. */
export const ownSettings = (): Settings => mergeSettings(readUserSettings(process.env), {});

/** With a turn, the agent's own edits of the repository's settings do not count. */
export async function readSettings(repository: Repository, turn?: Turn): Promise<Settings> {
  const content = await readUnlessTouched(repository, repositorySettingsFile, turn);
  const label = join(repository.root, repositorySettingsFile);
  return mergeSettings(readUserSettings(process.env), parseRepositorySettings(content, label));
}

type Leave = Pick<SandboxWish, "allowCopy" | "stateDir">;

/** Says so when checks fall back to a plain copy. */
export async function sandboxFor({ sandbox, container }: Settings, leave: Leave): Promise<SandboxChoice> {
  const choice = await chooseSandbox({ preference: sandbox, containerImage: container.image, ...leave });
  if (choice.available && choice.fallbackReason)
    warn(`Checks run in a copy, without isolation. ${choice.fallbackReason}`);
  return choice;
}

export async function requireSandbox(settings: Settings, leave: Leave): Promise<Sandbox> {
  const choice = await sandboxFor(settings, leave);
  if (choice.available) return choice.sandbox;
  throw new InputError(choice.problem, choice.remedy);
}

export const runLimits = ({ timeoutSeconds, allowNetwork, passEnv }: Settings) => ({
  deadlineMs: timeoutSeconds * 1000,
  allowNetwork,
  passEnv,
});

/** Under a command that the user typed, the project's own checks may fall back to a plain copy. */
export const typedWorkspace = (repository: Repository, settings: Settings): Workspace => ({
  repository,
  checks: settings.checks,
  run: runLimits(settings),
  sandbox: () => sandboxFor(settings, { allowCopy: true, stateDir: repository.stateDir }),
});

/** How tests are run. Only the user's own may fall back to a plain copy. */
export async function trialSettingsFor(
  { stateDir }: Repository,
  settings: Settings,
  author: "user" | "model",
  { signal, onProgress }: Pick<TrialSettings, "signal" | "onProgress">,
): Promise<TrialSettings> {
  const sandbox = await requireSandbox(settings, { allowCopy: author === "user", stateDir });
  return { ...runLimits(settings), sandbox, signal, onProgress };
}
