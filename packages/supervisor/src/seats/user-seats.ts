import { type OnProgress, secretValues } from "@crossexamine/core";
import { createNominator, type Nominator } from "@crossexamine/nominator";
import { findSeats, type Seat } from "@crossexamine/seats";
import { readUserSettings, userStateDir } from "@crossexamine/settings";
import { type Allowance, createBudget } from "@crossexamine/watchdog";

/** The seats that the user's settings and environment provide. */
export const knownSeats = (): Seat[] => findSeats(readUserSettings(process.env).seats ?? {}, process.env);

/** The secrets of the environment, with the seats' keys whatever their variables are called. */
export function knownSecrets(seats: readonly Seat[] = knownSeats()): string[] {
  const keys = seats.flatMap(({ apiKeyEnv }) => (apiKeyEnv && process.env[apiKeyEnv]?.trim()) || []);
  return [...secretValues(process.env), ...keys];
}

/** A nominator for one piece of work. It masks the known secrets, and spends no more than the allowance. */
export const nominatorFor = (allowance: Allowance, onProgress: OnProgress = () => {}): Nominator =>
  createNominator({
    env: process.env,
    stateDir: userStateDir(process.env),
    secrets: knownSecrets(),
    budget: createBudget(allowance),
    onProgress,
  });
