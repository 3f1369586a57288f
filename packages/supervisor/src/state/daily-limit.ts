import { userStateDir } from "@crossexamine/settings";
import { openStateFolder } from "@crossexamine/watchdog";

const keptDays = 7;

/** The quota is the user's, so all repositories share one count. */
const days = () => openStateFolder(userStateDir(process.env), "second-seat-days");

/** Today's date in UTC. */
export const today = (): string => new Date().toISOString().slice(0, 10);

/** How many turns the second seat has read today. */
export const secondSeatTurnsToday = (): number => days().folder(today()).names().length;

/** Returns true at most `limit` times a day, however many processes ask at once. */
export function takeDailyTurn(limit: number): boolean {
  days().keepNewest(keptDays);
  const day = days().folder(today());
  for (let slot = 0; slot < limit; slot++) if (day.createOnce(String(slot))) return true;
  return false;
}
