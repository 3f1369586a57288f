import type { ProjectFiles } from "./project.ts";

export interface Task {
  /** The tasks that run first, by name. */
  before: string[];
  /** Shell commands, each of which must succeed. */
  commands: string[];
  after: string[];
}

/** A call to a task runner, before anything is known about what the tasks do. */
export interface TaskCall {
  names: string[];
  folder: string;
  /** The workspace packages that it was limited to. */
  packages: string[];
  /** The arguments that are passed on to the task. */
  args: string[];
  /** The command that runs if the name is that of an installed program, as in `pnpm vitest run`. */
  asProgram?: string[];
}

/** The tasks that a project defines for one runner. */
export interface TaskFiles {
  /** The words before a task's name, as in `mise run`. */
  call: string[];
  /** The words that this project needs in their place. */
  callIn?(project: ProjectFiles, folder: string): Promise<string[]>;
  /** The names of the files that define tasks. */
  names: string[];
  /** Where it looks for a task: in this folder, in the nearest one that has a file, or in every folder above. */
  looksIn: "folder" | "nearest" | "all";
  /** The tasks defined in exactly this folder, or undefined when it has no such file. Never throws on bad text. */
  tasksIn(project: ProjectFiles, folder: string): Promise<ReadonlyMap<string, Task> | undefined>;
}

/** A program that runs named tasks. */
export interface TaskRunner {
  name: string;
  programs: string[];
  readCall(program: string, args: readonly string[]): TaskCall | undefined;
  /** Whether the call starts something beside its tasks. Such a command is never run again. */
  startsMore?(call: TaskCall, args: readonly string[]): boolean;
  files?: TaskFiles;
}
