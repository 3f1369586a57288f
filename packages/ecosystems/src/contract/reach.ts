import type { ProjectFiles } from "./project.ts";

/** What a file is by its path: a `test`, another file that belongs to the `tests`, or `product` code. */
export type FileRole = "test" | "tests" | "product";

/** How one file is tied to the others. A link too many only costs time, and one too few can hide a break. */
export interface Links {
  /** The names by which other files load it. They may have any form, and several files may share one. */
  names: string[];
  /** The names of what it loads. */
  imports: string[];
  /** The names of what it takes only types from. */
  typeImports?: string[];
  /** The words in it that may be paths. Default: all of its strings. */
  paths?: string[];
  /** It loads something that could not be told, so any change may reach it. */
  loadsUnknown?: boolean;
  /** It takes effect without being loaded by name, so a change to it reaches everything. */
  isGlobal?: boolean;
}

/** Signs, in the text of a file, of ties that no import shows. */
export interface HiddenTies {
  /** It loads code whose name it works out, or starts the project's own program. */
  loads?: RegExp;
  /** It starts a program. In a test, that may be the project's own. */
  starts?: RegExp;
  /** It lists a folder, which may be one of the project's. */
  lists?: RegExp;
  /** It finds out where it lies, so what it lists may be its own folder. */
  locates?: RegExp;
  /** It goes to a folder above, in another way than by `..`. */
  climbs?: RegExp;
  /** It uses the working folder, which in a test is the project. */
  usesFolder?: RegExp;
  /** It reads a file, which may be in a folder that it names. */
  reads?: RegExp;
  /** It changes what every test in its process sees. */
  leaks?: RegExp;
  /** It keeps state that a file which imports it may change. */
  holdsState?: RegExp;
  /** It needs a variable that only a task runner sets, so its tool cannot be started without the task. */
  needsTask?: RegExp;
}

/** One use of a tool. Paths are relative to the folder in which it runs. */
export interface ReachCall {
  args: readonly string[];
  /** Those of the arguments that a shell expands before the tool sees them. */
  globs: readonly string[];
  /** That folder, from the root. */
  cwd: string;
  project: ProjectFiles;
  /** The files below that folder. */
  paths: readonly string[];
  /** Those of them that the changes reach. */
  reached: ReadonlySet<string>;
  /** The changes add a file. */
  addsFiles: boolean;
  /** The text of the tool's settings, and of the files that they import. */
  settings: string;
  /** The text of a file in the tool's language. Empty for any other. */
  textOf(path: string): string;
  roleOf(path: string): FileRole;
  /** Whether a text names a file that the changes reach. */
  namesReached(text: string): boolean;
}

/** The part of a tool's work that the changes reach. */
export interface Selection {
  /** What the tool would look at, such as test files or packages. */
  all: string[];
  /** Those of them that are reached. If there is none, the tool is not run. */
  picked: string[];
  /** What they are, in the plural. */
  unit: string;
  /** The arguments with which it looks at the picked ones, and at few others. */
  args: string[];
  /** The picked ones are paths that follow `args`. A new one is then left out where it does not exist. */
  takesPaths?: boolean;
  /** It is the whole work in a quicker form, and `all` and `picked` are empty. */
  isWhole?: boolean;
  /** It may fail where the whole command passes, as when a file that is named escapes an exclusion. */
  mayOverreport?: boolean;
  /** It may pass where the whole command fails, as when it measures no coverage. */
  mayUnderreport?: boolean;
}

/** How one tool is limited to what a change can reach. */
export interface ReachTool {
  /** The words that start it, without a launcher. */
  commands: string[];
  /**
   * What can alter its result for a file: only the `file` itself; also its `imports`; all that its `run` may touch; or
   * also other tests, with which it has a `shared run` in one process.
   */
  dependsOn: "file" | "imports" | "run" | "shared run";
  /** Matches the end of the path of a file that holds its settings, or that it loads for every test. */
  settings?: RegExp;
  /** It runs code without looking at its types. */
  ignoresTypes?: boolean;
  /** It only prints the faulty files, so it stands in a script that fails if it prints any. */
  onlyLists?: boolean;
  /** Other arguments with which it comes to the same result sooner, as by measuring no coverage that nothing depends on. */
  quicker?(call: ReachCall): string[] | undefined | Promise<string[] | undefined>;
  /** Undefined if these arguments or settings allow no sound selection. The whole command is then run. */
  select(call: ReachCall): Selection | undefined | Promise<Selection | undefined>;
}

/** How an ecosystem's checks are limited to what a change can reach. */
export interface Reach {
  tools: ReachTool[];
  /** Reads what the whole project has to say about names, and gives the reader of one file's links. */
  linker(project: ProjectFiles): Promise<(path: string, text: string, role: FileRole) => Links>;
  ties?: HiddenTies;
}
