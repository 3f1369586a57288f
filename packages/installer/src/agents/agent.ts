import type { HookCommands } from "../command.ts";
import type { AgentName, EmptyParts, Environment, Level, Problem } from "../model.ts";

/** How the hook is written in one kind of file. Pure; text it cannot work with makes it throw an `InputError`. */
export interface HookFormat {
  add(path: string, text: string | undefined, commands: HookCommands): { after: string; emptyParts?: EmptyParts };
  /** Undefined if nothing is left of the file. */
  remove(path: string, text: string, emptyParts: EmptyParts): string | undefined;
  /** The command installed for the start of a turn and that for its end, where there is one. */
  commands(path: string, text: string): string[];
}

/** A file that holds the hook. */
export interface Site {
  level: Level;
  path: string;
  env: Environment;
  /** The agent's folder for the user's settings. */
  home: string;
  repositoryRoot: string | undefined;
}

export interface Agent {
  name: AgentName;
  title: string;
  /** The agent whose hook this one runs too, so that one entry serves both. */
  callsAs?: AgentName;
  home(env: Environment): string;
  /** By default an agent is there if `home` exists, or a program of its name is on PATH. */
  isPresent?(env: Environment): boolean;
  /** Relative to `home`, and to the repository's root. */
  files: Record<Level, string>;
  /** Files beside those, of which the first that exists takes their place. */
  overridingFiles?: string[];
  format: HookFormat;
  /** Throws an `InputError` if installing here would switch off something of the user's. */
  refuseHarm?(site: Site): void;
  /** What the user must know after installing. */
  notes(level: Level): string[];
  /** What in the agent's own settings keeps the installed hook from running. */
  obstacles(site: Site): Problem[];
}
