import type { CheckKind } from "@crossexamine/core";

/** One task that a command runs. */
export interface NamedTask {
  /** The name of its `TaskRunner`. */
  runner: string;
  name: string;
  /** Where the runner was told to look, relative to the command's folder. */
  folder: string;
}

/** What a command is, as a check. */
export interface Invocation {
  /** The tool or task without its launcher: `pytest`, `go test`, `test:unit`. */
  name: string;
  /** What it checks. Empty for a task such as `check` or `ci`, whose name does not say. */
  kinds: CheckKind[];
  /** What else its success shows, as Go's tests cannot pass unless the code builds. */
  implies: CheckKind[];
  /** The paths, filters and task suffixes that narrow it. Empty for the whole check. */
  subset: string[];
  /** It rewrites source files, as `--fix` and `--update-snapshots` do. */
  rewrites: boolean;
  /** It prints nothing when it succeeds. */
  silent: boolean;
  /** It checks only formatting, which is not what people mean by "lint". */
  formatter?: boolean;
  /**
   * It runs several kinds of check in one build, as many as the project has set up. Its failure counts only for a
   * kind that its output shows failing.
   */
  broad?: boolean;
  /** It runs what an earlier build left, and builds nothing itself. */
  prebuilt?: boolean;
  /** It is a script of the project's own, of which only the name is known. */
  isOwnScript?: boolean;
  task?: NamedTask;
}

/** A program that checks code. */
export interface Tool {
  /** The words that start it, such as `go test`. The first tool whose words start a command is the one that is asked. */
  commands: string[];
  /** What it checks with the arguments that follow `command`. Undefined if, called like this, it checks nothing. */
  recognise(args: readonly string[], command: string): Invocation | undefined;
  /** Whether these arguments start something beside the check. Such a command is never run again. */
  startsMore?(args: readonly string[]): boolean;
}

/** A program that finds another one and runs it, as `npx` does. */
export interface Launcher {
  /** Matches the whole name of the program. */
  program: RegExp;
  /** The command that it runs with these arguments, if it runs one. */
  inner(args: readonly string[]): readonly string[] | undefined;
}

/** How to tell flags from operands, and which of them narrow a run. */
export interface ArgumentRules {
  /** Flags that narrow the run and take a value. */
  filters?: string[];
  /** Flags that narrow the run by themselves. */
  narrowing?: string[];
  /** Other flags that take a value. One that is missing here makes the run count as a subset, which is the safe side. */
  valued?: string[];
  /** Operands that leave the run whole. */
  whole?: string[];
  /** Flags with which it rewrites source files, beside the usual ones. */
  rewriting?: string[];
}

/** What a command may do beside checking. */
export type Hazard =
  | "destroys"
  | "deploys"
  | "releases"
  | "reads_credentials"
  | "runs_anything"
  | "installs"
  | "downloads"
  | "never_ends"
  | "rewrites";

/** How an ecosystem's commands are read. */
export interface Commands {
  tools?: Tool[];
  launchers?: Launcher[];
  /** The words by which people name a check in prose, such as `clippy`. None may be an ordinary word. */
  mentions?: Partial<Record<CheckKind, string[]>>;
  /** The names of its formatters. */
  formatters?: string[];
  /** The programs that prose may name before a task, as in "cargo test" or "the Vite build". None may be an ordinary word there. */
  spokenRunners?: string[];
  /** What arguments may mean when a task passes them on, and the tool behind it is not known. */
  passedOn?: ArgumentRules;
  /** A project's own test scripts, such as `run_tests.py`. `oneTest` matches a test file that runs by itself. */
  scripts?: { interpreters: string[]; extensions: string[]; oneTest?: RegExp };
  /** Matches the path of a program of tests that a build has made. It runs only a part of the project's tests. */
  builtTest?: RegExp;
  /** By program, a match for the arguments, joined by spaces, with which it changes no file. */
  onlyRead?: Record<string, RegExp>;
  /** Matches a command, without its launcher, that changes only the layout of code. */
  onlyFormats?: RegExp;
  /** The checks, as `Invocation.name` has them, that look at prose too. */
  readProse?: string[];
  /** Sure signs, anywhere in the text of a task or a command. A task that shows one is not run as a check. */
  hazards?: Partial<Record<Hazard, RegExp[]>>;
  /**
   * Weaker signs, matched in any letter case against one command without its launcher. They rule out no check of the
   * project's own, but a command from a document that shows one is not run.
   */
  hazardHints?: Partial<Record<Hazard, RegExp[]>>;
  /** The names of files and folders that hold credentials. */
  credentialFiles?: string[];
  /** Matches the whole name of a variable that names a program to run. */
  choosesProgram?: RegExp;
}
