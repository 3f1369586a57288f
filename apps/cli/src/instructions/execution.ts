import type { Execution } from "@crossexamine/instructions";
import type { Settings } from "@crossexamine/settings";
import { settingsFor } from "@crossexamine/supervisor/trust";
import { pruneSnapshots, type Repository, takeSnapshot } from "@crossexamine/verifier";
import { reapTempDirs } from "@crossexamine/watchdog";
import { typedWorkspace } from "../sandbox.ts";

export interface ExecutionOptions {
  timeout?: number;
  allowNetwork?: boolean;
}

export async function executionWith(repository: Repository, settings: Settings): Promise<Execution> {
  return {
    snapshot: await takeSnapshot(repository),
    sandbox: await typedWorkspace(repository, settings).sandbox(),
    deadlineMs: settings.timeoutSeconds * 1000,
    allowNetwork: settings.allowNetwork,
    passEnv: settings.passEnv,
  };
}

/** Documented commands get the network only by the flag, whatever the settings allow the project's checks. */
export async function prepareExecution(repository: Repository, options: ExecutionOptions): Promise<Execution> {
  const settings = await settingsFor(repository);
  await Promise.all([reapTempDirs(), pruneSnapshots(repository)]);
  const { timeout: timeoutSeconds = settings.timeoutSeconds, allowNetwork = false } = options;
  return executionWith(repository, { ...settings, timeoutSeconds, allowNetwork });
}
