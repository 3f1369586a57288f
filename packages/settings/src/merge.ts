import {
  defaults,
  type HookMode,
  hookModes,
  type RepositorySettings,
  type SandboxChoice,
  type SeatSettings,
  type SecondSeatMode,
  type UserSettings,
} from "./schema.ts";

export interface Settings {
  /** Commands by name. A name such as `test` is a kind of check. */
  checks: Partial<Record<string, string>>;
  /** The names and kinds of the found checks that are not run. */
  droppedChecks: string[];
  /** `waitSeconds` is the budget for a turn's checks. Its default is lower, since they can go on in the background. */
  hook: { mode: HookMode; verify: boolean; askToRun: boolean; budgetSeconds: number; waitSeconds: number };
  timeoutSeconds: number;
  sandbox: SandboxChoice;
  container: { image?: string };
  allowNetwork: boolean;
  passEnv: string[];
  repositories: NonNullable<UserSettings["repositories"]>;
  plugins: string[];
  ecosystems: string[];
  seats: Record<string, SeatSettings>;
  secondSeat: { mode: SecondSeatMode; dailyLimit: number; seat?: string; model?: string };
}

/** `hookModes` runs from strictest to mildest. */
const milder = (a: HookMode, b: HookMode) => (hookModes.indexOf(a) > hookModes.indexOf(b) ? a : b);

/** The repository wins where both may speak, except that it cannot make the hook stricter than the user wants. */
export function mergeSettings(user: UserSettings, repository: RepositorySettings): Settings {
  const checks = Object.entries(repository.checks ?? {});
  const budgetSeconds = repository.hook?.budgetSeconds ?? user.hook?.budgetSeconds;
  return {
    checks: Object.fromEntries(checks.flatMap(([name, command]) => (command ? [[name, command]] : []))),
    droppedChecks: checks.flatMap(([name, command]) => (command === false ? name : [])),
    hook: {
      mode: milder(user.hook?.mode ?? defaults.mode, repository.hook?.mode ?? defaults.mode),
      verify: user.hook?.verify !== false && repository.hook?.verify !== false,
      askToRun: user.hook?.askToRun !== false && repository.hook?.askToRun !== false,
      budgetSeconds: budgetSeconds ?? defaults.budgetSeconds,
      waitSeconds: budgetSeconds ?? defaults.waitSeconds,
    },
    timeoutSeconds: repository.timeoutSeconds ?? user.timeoutSeconds ?? defaults.timeoutSeconds,
    sandbox: user.sandbox ?? defaults.sandbox,
    container: user.container ?? {},
    allowNetwork: user.allowNetwork ?? false,
    passEnv: user.passEnv ?? [],
    repositories: user.repositories ?? {},
    plugins: user.plugins ?? [],
    ecosystems: user.ecosystems ?? [],
    seats: user.seats ?? {},
    secondSeat: { mode: "off", dailyLimit: defaults.dailyLimit, ...user.secondSeat },
  };
}
