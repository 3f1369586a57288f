import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@crossexamine/core";
import type { Workspace } from "@crossexamine/examiner";
import type { Settings } from "@crossexamine/settings";
import {
  chooseSandbox,
  type Grants,
  grantedValues,
  type Repository,
  type Sandbox,
  type SandboxChoice,
} from "@crossexamine/verifier";

/** What is about to run, and where. */
export interface RunRequest {
  /** Who wrote the code that runs, or chose to run it. */
  chosenBy: "user" | "model" | "hook" | "stranger";
  repository?: Repository;
  /** Hears why no sandbox works, when the code is going to run in a plain copy instead. */
  onFallback?(reason: string): void;
}

/** What the user's settings grant to this repository, which covers its linked worktrees. */
function grantsFor({ repositories }: Settings, { root, commonDir }: Repository): Grants | undefined {
  const isThis = (folder: string) => folder === root || join(folder, ".git") === commonDir;
  const own = Object.entries(repositories).filter(([folder]) => existsSync(folder) && isThis(realpathSync(folder)));
  if (own.length === 0) return undefined;
  const [ports, envFiles] = [
    own.flatMap(([, each]) => each.ports ?? []),
    own.flatMap(([, each]) => each.envFiles ?? []),
  ];
  return { root, ports, envFiles };
}

/** Only code that the user chose, in a repository of their own, may fall back to a copy without isolation. */
export async function sandboxFor(settings: Settings, request: RunRequest): Promise<SandboxChoice> {
  const { chosenBy, repository, onFallback } = request;
  const choice = await chooseSandbox({
    preference: settings.sandbox,
    containerImage: settings.container.image,
    allowCopy: chosenBy === "user" && !repository?.remote,
    stateDir: repository?.stateDir,
  });
  if (!choice.available) return choice;
  if (choice.fallbackReason) onFallback?.(choice.fallbackReason);
  const grants = repository && grantsFor(settings, repository);
  return grants ? { ...choice, sandbox: { ...choice.sandbox, grants } } : choice;
}

/** Chooses as `sandboxFor` does, and throws an `InputError` if there is no sandbox. */
export async function requireSandbox(settings: Settings, request: RunRequest): Promise<Sandbox> {
  const choice = await sandboxFor(settings, request);
  if (choice.available) return choice.sandbox;
  throw new InputError(choice.problem, choice.remedy);
}

/** The time, network and variables that the settings grant to one run. */
export const runLimits = ({ timeoutSeconds, allowNetwork, passEnv }: Settings) => ({
  deadlineMs: timeoutSeconds * 1000,
  allowNetwork,
  passEnv,
});

/** A workspace for `examine`, in which the project's checks run as the settings allow. */
export function workspaceFor(settings: Settings, request: RunRequest & { repository: Repository }): Workspace {
  const grants = grantsFor(settings, request.repository);
  return {
    repository: request.repository,
    checks: settings.checks,
    droppedChecks: settings.droppedChecks,
    run: runLimits(settings),
    sandbox: () => sandboxFor(settings, request),
    ...(grants && { secrets: grantedValues(grants) }),
  };
}
