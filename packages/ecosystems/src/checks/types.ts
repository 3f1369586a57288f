import type { CommandCheck } from "@crossexamine/core";
import type { ProjectFiles } from "../contract/project.ts";

/** One check that a project holds its changes to. */
export interface ProjectCheck {
  /** What people call it, such as `web: npm run lint`. It does not depend on the change, and the settings drop it by this. */
  name: string;
  check: CommandCheck;
  /** The same check after the builds and generators that CI runs before it. Only a failure of this one is CI's. */
  prepared?: CommandCheck;
  /** The files that declare it, the one whose command is used first. */
  declaredIn: string[];
  /** It changes files. Its command ends with `git diff`, so the copy must be a repository with the snapshot as HEAD. */
  rewrites: boolean;
  /** The command that mends what it finds, to be typed at the root. */
  fix?: string;
  /** The files that decide how it runs: task files, scripts and the settings of its tools. */
  definedBy: string[];
  /** Those of the changed files that can alter its result. */
  reachedBy: string[];
}

/** A command that the project declares, and that is not run. */
export interface LeftOut {
  command: string;
  declaredIn: string;
  /** Completes "It is left out because …". */
  why: string;
  /** It is a check that the change reaches, and only this machine cannot run it. */
  isMissed?: boolean;
  /** It could be run, but the project ignores its failure. */
  isAdvisory?: boolean;
}

export interface ProjectChecks {
  /** The quick kinds come first. */
  checks: ProjectCheck[];
  leftOut: LeftOut[];
  /** The changed files that reach no check, and that are not known to parse. */
  uncovered: string[];
}

/** What a working tree and its machine have, beyond the files of a snapshot. */
export interface Installed {
  /** Whether the program is on PATH. */
  hasProgram(name: string): boolean;
  /** Whether the working tree has this path, ignored or not. */
  hasPath(path: string): boolean;
}

export interface FindOptions {
  installed: Installed;
  /** The settings' commands, by name. One that is named after a kind replaces the found checks of that kind. */
  configured?: Readonly<Partial<Record<string, string>>>;
  /** The names and kinds of the checks that the settings drop. */
  dropped?: readonly string[];
  /** With it, only the checks that the change reaches are returned. */
  change?: {
    paths: readonly string[];
    /** The files with the change made. */
    after: ProjectFiles;
    /** The paths that are new. By default they are those that the project lacks. */
    added?: readonly string[];
  };
  /** The project's instruction files, such as AGENTS.md. */
  instructions?: readonly { path: string; text: string }[];
}
