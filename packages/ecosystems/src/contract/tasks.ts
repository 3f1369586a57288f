import type { ProjectFiles } from "./project.ts";

export interface Task {
  /** The tasks that run first, by name. */
  before: string[];
  /** Shell commands, each of which must succeed. */
  commands: string[];
  after: string[];
  /** The variables that its runner sets, as they are written. */
  env?: Record<string, string>;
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
  /** The call also works if a dependency brings a program of that name. */
  mayBeProgram?: boolean;
  /** The call can work although the usual files have no such task: it may be built in, optional or defined elsewhere. */
  needsNoTask?: boolean;
  /** The packages that may define the task, by name or folder. `*` is any text and `/` the root. Default: `packages`. */
  definedIn?: string[];
}

/** The names of all the tasks in one file, also of those that `tasksIn` cannot turn into commands. */
export interface TaskNames {
  names: ReadonlySet<string>;
  /** Whether a task of another name may work all the same, because it is computed, included or built in. */
  mayHave(name: string): boolean;
}

/** What it takes to tell that a project has no task of some name. */
export interface TaskInventory {
  /** What the runner calls a task, such as "target". */
  noun: string;
  namesIn(project: ProjectFiles, path: string): Promise<TaskNames>;
  /** Reads one line from a diff of the file. Two tasks with the same `body` show a renaming. */
  definedOn?(line: string): { name: string; body?: string } | undefined;
  /** The names of the files that a task file usually includes, in which `*` stands for any text. */
  includes?: string[];
  /** For `mayBeProgram`: the folder of installed programs, and the package of each that is named otherwise. */
  programs?: { folder: string; packages: Record<string, string> };
}

/** The tasks that a project defines for one runner. */
export interface TaskFiles {
  /** The words before a task's name, as in `mise run`. */
  call: string[];
  /** The words that this project needs in their place. */
  callIn?(project: ProjectFiles, folder: string): Promise<string[]>;
  /** It adds a call's arguments to the task's last command. */
  appendsArguments?: boolean;
  /** The names of the files that define tasks. */
  names: string[];
  /** Where it looks for a task: in this folder, in the nearest one that has a file, or in every folder above. */
  looksIn: "folder" | "nearest" | "all";
  /** The tasks defined in exactly this folder, or undefined when it has no such file. Never throws on bad text. */
  tasksIn(project: ProjectFiles, folder: string): Promise<ReadonlyMap<string, Task> | undefined>;
  /** With it, documented calls are checked against these files, so `readCall` must set `needsNoTask` with care. */
  inventory?: TaskInventory;
}

/** A program that runs named tasks. */
export interface TaskRunner {
  name: string;
  programs: string[];
  readCall(program: string, args: readonly string[]): TaskCall | undefined;
  /** By the customary name of a task, the usual name of such a check: `lint`, say, or `check` for one of any kind. */
  customaryNames?: Record<string, string>;
  /** Whether the call starts something beside its tasks. Such a command is never run again. */
  startsMore?(call: TaskCall, args: readonly string[]): boolean;
  files?: TaskFiles;
}
