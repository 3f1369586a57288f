import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findTurnStart, pruneTurnStarts, readCommitted, recordTurnStart } from "@crossexamine/examiner/internal";
import { renderNotice } from "@crossexamine/report/internal";
import { repositorySettingsFile, type Settings } from "@crossexamine/settings";
import { findRepository, pruneSnapshots, type Repository } from "@crossexamine/verifier";
import type { Answer, StalledEvent, StartEvent } from "./job.ts";
import { driftNotices } from "./jobs/drift.ts";
import { type Shift, serve } from "./jobs/serve.ts";
import { budgetOf, settingsWith, userSettings } from "./jobs/settings.ts";
import { deliverFindings } from "./second-seat/deliver.ts";

/** Agents wait 30 seconds for a turn start. */
const longestStartMs = 25_000;
const longestStallMs = 5_000;

/** The agent has not begun, so the file on disk is the user's. */
function settingsOnDisk(repository: Repository): Settings {
  const file = join(repository.root, repositorySettingsFile);
  return settingsWith(existsSync(file) ? readFileSync(file) : undefined, repository);
}

/** Without a snapshot the stop reads HEAD's settings, so those too must say that the hook is off. */
async function isOff(repository: Repository, settings: Settings): Promise<boolean> {
  if (settings.hook.mode !== "off") return false;
  return settingsWith(await readCommitted(repository, repositorySettingsFile), repository).hook.mode === "off";
}

async function startTurn(event: StartEvent, shift: Shift): Promise<Answer> {
  const allow = (settings: Settings) => shift.allow(Math.min(budgetOf(settings), longestStartMs));
  const own = userSettings();
  if (own.hook.mode === "off") return {};
  allow(own);
  const repository = await findRepository(event.cwd);
  if (!repository) return {};
  const settings = settingsOnDisk(repository);
  allow(settings);
  if (await isOff(repository, settings)) return {};

  const turn = { sessionId: event.session, id: event.promptId, prompt: event.prompt };
  await recordTurnStart(repository, turn);
  shift.afterwards(() => pruneSnapshots(repository));
  shift.afterwards(() => pruneTurnStarts(repository));
  // A stop without a claim looks at nothing, so what that turn made stale is found here.
  const drift = await driftNotices(
    { repository, session: event.session, now: () => findTurnStart(repository, turn) },
    shift,
  );
  const now = settings.secondSeat.mode === "off" ? undefined : await findTurnStart(repository, turn);
  const found = now && (await deliverFindings(event, now, settings).catch(shift.report));
  const systemMessage = renderNotice(found?.cases ?? [], [...(found?.notes ?? []), ...drift]);
  const answer = { ...(systemMessage && { systemMessage }), ...found?.context };
  const stdout = systemMessage || found?.context ? `${JSON.stringify(answer)}\n` : undefined;
  return { stdout, receipts: found?.receipts };
}

async function waitOut({ cwd }: StalledEvent, shift: Shift): Promise<Answer> {
  const repository = await findRepository(cwd);
  const settings = repository ? settingsOnDisk(repository) : userSettings();
  await sleep(Math.max(0, shift.allow(Math.min(budgetOf(settings), longestStallMs)) - Date.now()));
  return {};
}

const handle = (event: StartEvent | StalledEvent, shift: Shift) =>
  event.kind === "start" ? startTurn(event, shift) : waitOut(event, shift);

/** The worker for the events that examine nothing. */
export const work = (onWarm: () => void): Promise<void> => serve(handle, onWarm);
