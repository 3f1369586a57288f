import type { CommandCheck } from "@crossexamine/core";
import type { ProjectFiles } from "./project.ts";

/** A command and the folder in which it runs, relative to the project's root. */
export type PlacedCommand = Pick<CommandCheck, "argv" | "cwd" | "env">;

/** One program that a command starts, directly or through the project's tasks. */
export interface ProgramCall extends PlacedCommand {
  /** `argv` without its launcher, such as `npx`. */
  words: string[];
  /** The calls of the tasks that lead to it, outermost first. */
  via?: string[][];
  /** The command can succeed although this call failed or never ran. */
  isOptional: boolean;
}

/** Something that a successful command has not checked. */
export interface Gap {
  /** A whole sentence. */
  why: string;
  /** The command that does check it. */
  instead: PlacedCommand;
  /** The command checked nothing at all. */
  isTotal?: boolean;
}

/**
 * What the success of an ecosystem's tools shows. Every function is asked about every call, and answers only for
 * its own programs. `changed` holds the paths that the work has changed.
 */
export interface Coverage {
  gapsIn?(call: ProgramCall, project: ProjectFiles, changed: readonly string[]): Promise<Gap[]>;
  /** For a call that would rely on what is already there, such as an earlier build: the same check, done in full. */
  inFull?(call: ProgramCall, project: ProjectFiles): Promise<string[] | undefined>;
  /** Whether the call, which printed `output`, may have replayed a result that the changes should have voided. */
  mayReplay?(call: ProgramCall, output: string, project: ProjectFiles, changed: readonly string[]): Promise<boolean>;
  /** The variables that make its tools run a task again whatever they have cached. */
  withoutCache?: Record<string, string>;
  /** The places on disk where an installation of the project would keep its own copy of a source file. */
  installedCopies?(path: string, root: string, project: ProjectFiles): Promise<string[]>;
}
