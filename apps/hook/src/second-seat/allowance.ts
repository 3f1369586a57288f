import { join } from "node:path";
import { userStateDir } from "@crossexamine/settings";
import { takeDailyTurn, takenToday } from "@crossexamine/watchdog/internal";

/** Quota is the user's, so all repositories share one count. */
const folder = () => join(userStateDir(process.env), "second-seat-days");

export const hearingsToday = (): number => takenToday(folder());

export const mayHearAnother = (dailyLimit: number): boolean => takeDailyTurn(folder(), dailyLimit);
