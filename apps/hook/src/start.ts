import { setTimeout as sleep } from "node:timers/promises";
import { type HookOptions, superviseStart } from "@crossexamine/supervisor";
import type { Decision, StartEvent } from "@crossexamine/supervisor/events";
import { ownSettings, settingsOnDisk } from "@crossexamine/supervisor/trust";
import { findRepository } from "@crossexamine/verifier";
import type { StalledEvent } from "./job.ts";
import { serve } from "./serve.ts";

const longestStallMs = 5_000;
/** The rest of the budget is left for recording the fault. */
const waitedShare = 0.7;

/** Answers when the main process has waited for its payload as long as the settings allow. */
async function waitForPayload({ cwd }: StalledEvent, { startedAt = 0, onBudget }: HookOptions): Promise<Decision> {
  const repository = await findRepository(cwd);
  const { hook } = repository ? settingsOnDisk(repository) : ownSettings();
  const budgetMs = Math.min(hook.budgetSeconds * 1000, longestStallMs);
  onBudget?.(budgetMs);
  await sleep(Math.max(0, startedAt + budgetMs * waitedShare - Date.now()));
  return {};
}

const handle = (event: StartEvent | StalledEvent, options: HookOptions) =>
  event.kind === "start" ? superviseStart(event, options) : waitForPayload(event, options);

/** The worker for the events that examine nothing. */
export const work = (onWarm: () => void): Promise<void> => serve(handle, onWarm);
