import { claimsWithCase, findTurnStart, type Subject, subjectOf } from "@crossexamine/examiner";
import type { Settings } from "@crossexamine/settings";
import type { Repository, Snapshot } from "@crossexamine/verifier";
import { type BounceGuard, openBounceGuard } from "@crossexamine/watchdog";
import type { StopEvent } from "../event.ts";
import { findWorkplace } from "../place.ts";
import type { Deadline, Supervision } from "../supervision.ts";
import { settingsAtTurnStart } from "../trust/settings.ts";
import { bouncesIn, type Ending, promptedTurn, readEnding } from "./read-turn.ts";

/** All that is known about a stop before anything is examined. */
export interface Stop {
  event: StopEvent;
  subject: Subject;
  repository: Repository;
  /** The working tree as the turn found it, if the hook saw the turn start. */
  baseline: Snapshot | undefined;
  /** The settings as the turn found them. */
  settings: Settings;
  deadline: Deadline;
  guard: BounceGuard;
}

const hasClaim = (message: string) => claimsWithCase(message).length > 0;

/** Resolves to undefined if the turn calls for no work. Where the payload shows that, the transcript is not opened. */
async function endingToExamine(event: StopEvent, { userSettings, onFault }: Supervision): Promise<Ending | undefined> {
  const looksAtChanges = userSettings.hook.verify && event.transcript !== undefined && !event.onlyRead;
  const callsForWork = (message: string) =>
    looksAtChanges || userSettings.secondSeat.mode !== "off" || hasClaim(message);
  if (event.message !== undefined && !callsForWork(event.message)) return undefined;
  const ending = await readEnding(event, onFault);
  return ending.message === event.message || callsForWork(ending.message) ? ending : undefined;
}

/** Being outside a repository is a fault only if it leaves a claim unchecked. */
function repositoryOf({ cwd }: StopEvent, { message, record }: Ending): Promise<Repository | undefined> {
  return findWorkplace(cwd, record?.turn).catch((error) => {
    if (hasClaim(message)) throw error;
    return undefined;
  });
}

/** The transcript tells prompts apart, so the cap holds whether or not turn starts arrive. */
async function guardFor(event: StopEvent, { message, record }: Ending, repository: Repository): Promise<BounceGuard> {
  const prompted = record && (await promptedTurn(record));
  const prompt = record ? (prompted?.id ?? prompted?.position.offset) : (event.promptId ?? event.prompt);
  // Every hook that hears of this stop counts alike, even if the final message is written between their readings.
  const steps = record?.turn.events.filter((each) => each.type !== "message" || each.role !== "assistant").length;
  return openBounceGuard(repository.stateDir, {
    prompt: [event.session, prompt],
    stop: [record?.turn.position.offset, steps, event.message ?? event.response ?? message],
    seenBounces: record ? bouncesIn(record.turn) : 0,
  });
}

function subjectFor({ agent, session }: StopEvent, { message, record }: Ending): Subject {
  if (!record) return { message, origin: { via: "hook", agent, session } };
  return { ...subjectOf(record.turn, record.transcript, "hook"), message };
}

/** Reads the turn, its repository and its settings. It resolves to undefined if there is nothing to examine. */
export async function readStop(event: StopEvent, supervision: Supervision): Promise<Stop | undefined> {
  const ending = await endingToExamine(event, supervision);
  const repository = ending && (await repositoryOf(event, ending));
  if (!ending || !repository) return undefined;

  const turn = { ...(ending.record?.turn ?? { id: event.promptId, prompt: event.prompt }), sessionId: event.session };
  const settings = await settingsAtTurnStart(repository, turn);
  if (settings.hook.mode === "off") return undefined;
  return {
    event,
    repository,
    settings,
    deadline: supervision.setBudget(settings.hook.waitSeconds),
    subject: subjectFor(event, ending),
    guard: await guardFor(event, ending, repository),
    baseline: await findTurnStart(repository, turn),
  };
}
