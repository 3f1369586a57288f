import { join } from "node:path";
import { InputError } from "@crossexamine/core";
import type { Workspace } from "@crossexamine/examiner";
import { readAsBeforeTurn } from "@crossexamine/examiner/internal";
import {
  mergeSettings,
  parseRepositorySettings,
  readUserSettings,
  repositorySettingsFile,
  type Settings,
} from "@crossexamine/settings";
import type { Turn } from "@crossexamine/slicer";
import { chooseSandbox, type Repository, type SandboxWish, type TrialSettings } from "@crossexamine/verifier";
import { warn } from "./io/print.ts";

/** With a turn, the repository's settings are those that the agent found, and not those that it left. */
export async function readSettings(repository: Repository, turn?: Turn): Promise<Settings> {
  const content = await readAsBeforeTurn(repository, repositorySettingsFile, turn);
  const label = join(repository.root, repositorySettingsFile);
  return mergeSettings(readUserSettings(process.env), parseRepositorySettings(content, label));
}

export const sandboxFor = ({ sandbox, container }: Settings, leave: Pick<SandboxWish, "allowCopy" | "stateDir">) =>
  chooseSandbox({ preference: sandbox, containerImage: container.image, ...leave });

/** Under a command that the user typed, the project's own checks may fall back to a plain copy. */
export function typedWorkspace(repository: Repository, settings: Settings): Workspace {
  const { checks, timeoutSeconds, allowNetwork, passEnv } = settings;
  return {
    repository,
    checks,
    run: { deadlineMs: timeoutSeconds * 1000, allowNetwork, passEnv },
    async sandbox() {
      const choice = await sandboxFor(settings, { allowCopy: true, stateDir: repository.stateDir });
      if (choice.available && choice.fallbackReason)
        warn(`Checks run in a copy, without isolation. ${choice.fallbackReason}`);
      return choice;
    },
  };
}

/** How tests are run. Only the user's own may fall back to a plain copy. */
export async function trialSettingsFor(
  repository: Repository,
  settings: Settings,
  author: "user" | "model",
  { signal, onProgress }: Pick<TrialSettings, "signal" | "onProgress">,
): Promise<TrialSettings> {
  const workspace = typedWorkspace(repository, settings);
  const { stateDir } = repository;
  const choice = await (author === "user" ? workspace.sandbox() : sandboxFor(settings, { allowCopy: false, stateDir }));
  if (!choice.available) throw new InputError(choice.problem, choice.remedy);
  return { ...workspace.run, sandbox: choice.sandbox, signal, onProgress };
}
