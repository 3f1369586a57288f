import type { Workspace } from "@crossexamine/examiner";
import type { Settings } from "@crossexamine/settings";
import { type RunRequest, requireSandbox, runLimits, workspaceFor } from "@crossexamine/supervisor/trust";
import type { Repository, TrialSettings } from "@crossexamine/verifier";
import type { Control } from "./control.ts";
import { warn } from "./io/print.ts";

export const onFallback = (reason: string): void => warn(`Checks run in a copy, without isolation. ${reason}`);

/** The workspace of a command that the user typed. */
export const typedWorkspace = (repository: Repository, settings: Settings): Workspace =>
  workspaceFor(settings, { chosenBy: "user", repository, onFallback });

export async function trialSettingsFor(
  repository: Repository,
  settings: Settings,
  chosenBy: RunRequest["chosenBy"],
  { signal, onProgress }: Control,
): Promise<TrialSettings> {
  const sandbox = await requireSandbox(settings, { chosenBy, repository, onFallback });
  return { ...runLimits(settings), sandbox, signal, onProgress };
}
