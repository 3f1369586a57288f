// The hook's processes tell each other about a session through these files.
import { userStateDir } from "@crossexamine/settings";
import { fileNameFor, openStateFolder, type Release, type StateFolder, tryLock } from "@crossexamine/watchdog";
import type { EditEvent } from "../event.ts";

const kept = { sessions: 100, ms: 24 * 60 * 60 * 1000 };

export const backgroundFolder = (): StateFolder => openStateFolder(userStateDir(process.env), "background");
const sessions = () => backgroundFolder().folder("sessions");
export const notesOf = (session: string): StateFolder => sessions().folder(fileNameFor(session));

/** When the agent last used a tool that may change files, when it last stopped, and the time of the last stop whose work has ended. */
export type Moment = "edited" | "stopped" | "decided";

export const timeOf = (session: string, moment: Moment): number => Number(notesOf(session).read(moment)) || 0;
export const noteTime = (session: string, moment: Moment, at = Date.now()): void => notesOf(session).write(moment, at);

/** Runs that are made between two of the agent's tool calls meet the same machine. */
export const occasionOf = (session: string, editedAt: number): string => fileNameFor([session, editedAt]);

/** Only one process follows a session's edits. */
export const tryToFollow = (session: string): Promise<Release | undefined> =>
  tryLock(fileNameFor(notesOf(session).path), notesOf(session).path);

/** Notes the edit, which is all that a process that follows the session needs. It resolves to true if there is none. */
export async function noteEdit({ session }: EditEvent, at = Date.now()): Promise<boolean> {
  noteTime(session, "edited", Math.round(at));
  const release = await tryToFollow(session);
  release?.();
  return release !== undefined;
}

/** Makes every check that runs in the background for this user end within a second. */
export function stopBackgroundWork(): void {
  if (backgroundFolder().names().length > 0) backgroundFolder().write("ended", Date.now());
}

export const pruneNotes = (): void => sessions().keepNewest(kept.sessions, kept.ms);
