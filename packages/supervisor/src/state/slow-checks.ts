import type { RunEvidence } from "@crossexamine/core";
import { fileNameFor, openStateFolder } from "@crossexamine/watchdog";
import * as z from "zod/mini";

/** A check may have hung on one state of the code only, so it gets another chance each day. */
const rememberedMs = 24 * 60 * 60 * 1000;
const mostRemembered = 50;

const slowCheckSchema = () => z.object({ command: z.string(), budgetSeconds: z.number(), at: z.string() });

/** A command that did not finish within `budgetSeconds`. `at` is in ISO 8601. */
export type SlowCheck = z.infer<ReturnType<typeof slowCheckSchema>>;

export interface TimedRun extends Pick<RunEvidence, "ending" | "durationMs"> {
  command: string;
  budgetSeconds: number;
  /** The time that all of the turn's checks had together. */
  availableMs: number;
}

const folderOf = (stateDir: string) => openStateFolder(stateDir, "slow-checks");

/** The checks that the hook does not start at present. */
export function listSlowChecks(stateDir: string): SlowCheck[] {
  const folder = folderOf(stateDir);
  return folder
    .names()
    .flatMap((name) => slowCheckSchema().safeParse(folder.read(name)).data ?? [])
    .filter(({ at }) => Date.now() - Date.parse(at) < rememberedMs);
}

/** A larger budget earns a new try at once. */
export const isTooSlow = (stateDir: string, command: string, budgetSeconds: number): boolean =>
  listSlowChecks(stateDir).some((slow) => slow.command === command && slow.budgetSeconds >= budgetSeconds);

/** Remembers a run that ran out of time, unless other checks had used most of it. It returns whether it did. */
export function noteRun(stateDir: string, { ending, durationMs, command, budgetSeconds, availableMs }: TimedRun) {
  const outOfTime = ending === "deadline" || ending === "cancelled" || ending === "idle";
  if (!outOfTime || durationMs < availableMs / 2) return false;
  const slow: SlowCheck = { command, budgetSeconds, at: new Date().toISOString() };
  folderOf(stateDir).write(`${fileNameFor(command)}.json`, slow);
  folderOf(stateDir).keepNewest(mostRemembered, rememberedMs);
  return true;
}
