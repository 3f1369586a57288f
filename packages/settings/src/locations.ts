import { isAbsolute, join } from "node:path";

export type Environment = Readonly<Record<string, string | undefined>>;

/** The name of the repository's settings file, at its root. */
export const repositorySettingsFile = "crossexamine.config.json";

/** A relative path would let the current folder, and so a repository, supply the user's settings. */
const absolute = (path: string | undefined) => (path && isAbsolute(path) ? path : undefined);

// node:os is loaded only if HOME is unset, because the hook calls this at every stop.
export const homeOf = (env: Environment): string => absolute(env.HOME) ?? process.getBuiltinModule("node:os").homedir();

export const userSettingsPath = (env: Environment): string =>
  join(absolute(env.XDG_CONFIG_HOME) ?? join(homeOf(env), ".config"), "crossexamine", "config.json");

/** Where Crossexamine keeps what belongs to no repository. The folder may not exist yet. */
export const userStateDir = (env: Environment): string =>
  join(absolute(env.XDG_STATE_HOME) ?? join(homeOf(env), ".local", "state"), "crossexamine");
