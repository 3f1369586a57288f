/// <reference path="./raw.d.ts" />
import type { Executed, Observable, Observation, RunnerName, TestResult } from "@crossexamine/core";
import type { ProcessResult } from "@crossexamine/watchdog";
import type { Language } from "./languages.ts";

export interface TestFile {
  /** Relative to the repository root. */
  path: string;
  content: string;
}

/** The state that a test file lies in. */
export interface Project {
  /** Where a run sees the repository. */
  root: string;
  files: ReadonlySet<string>;
  read(path: string): Promise<string | undefined>;
  /** Whether a run finds an installed file at this absolute path. */
  isInstalled(path: string): boolean;
}

/** What to watch. It is the same on both sides, so it cannot tell a test which one it is on. */
export interface Watch {
  code: string[];
  /** Changed files that hold no code. */
  other: string[];
  /** Names that only one side declares. */
  names: string[];
}

export interface Assignment {
  project: Project;
  test: TestFile;
  /** Names of the tests to run. A runner may run more. */
  only?: readonly string[];
  watch?: Watch;
  /** The variables that the user set for both sides. */
  env?: Record<string, string>;
  /** Where the command finds its `scripts`, and where it may write. */
  scriptsDir: string;
  outputDir: string;
}

export interface Command {
  argv: string[];
  /** Relative to the repository root. */
  cwd: string;
  env: Record<string, string>;
  /** The folder in which the runner keeps what it compiles. */
  cache?: string;
  /** File names and texts. */
  scripts?: Record<string, string>;
}

export interface Outcome extends ProcessResult {
  /** Where the command saw the repository. */
  root: string;
  cwd: string;
}

export interface RunnerReport {
  complete: boolean;
  problems: string[];
  tests: TestResult[];
  /** Tests that another's crash kept from running, and that deserve a run of their own. */
  unreached?: string[];
}

export interface Sighting {
  observes: Observable[];
  observations: Observation[];
  executed: Executed[];
}

/** Translates between the engine and one test runner. It judges nothing, and takes no result from a log's prose. */
export interface Runner {
  name: RunnerName;
  language: Language;
  command(assignment: Assignment): Promise<Command>;
  report(assignment: Assignment, outcome: Outcome): RunnerReport;
  /** The output for people, where the command prints its report instead. */
  log?(outcome: Outcome): string;
  /** What a watched run saw. */
  sighting?(assignment: Assignment, watch: Watch, outcome: Outcome): Sighting;
}
