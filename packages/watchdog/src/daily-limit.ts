import { join } from "node:path";
import { createOnce, keepNewest, pathsIn } from "./state-files.ts";

const keptDays = 7;

const today = (folder: string) => join(folder, new Date().toISOString().slice(0, 10));

/** How many turns have been taken today. Days are those of UTC. */
export const takenToday = (folder: string): number => pathsIn(today(folder)).length;

/** True at most `limit` times a day, however many processes ask at once. */
export function takeDailyTurn(folder: string, limit: number): boolean {
  keepNewest(folder, keptDays);
  const day = today(folder);
  for (let slot = 0; slot < limit; slot++) if (createOnce(join(day, String(slot)))) return true;
  return false;
}
