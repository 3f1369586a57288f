/// <reference path="./raw.d.ts" />
import type { Executed, Observable, Observation, ProcessEnding, TestResult } from "@crossexamine/core";
import type { ProjectFiles } from "./project.ts";
import type { ParsedFile } from "./syntax.ts";

export interface TestFile {
  /** Relative to the repository root. */
  path: string;
  content: string;
}

/** The state that a test file lies in. */
export interface Project extends ProjectFiles {
  /** Where a run sees the repository. */
  root: string;

  /** Whether a run finds an installed file at this absolute path. */
  isInstalled(path: string): boolean;
}

/** What to watch. It is the same on both sides, so it cannot tell a test which one it is on. */
export interface Watch {
  code: string[];
  /** Changed files that hold no code. */
  other: string[];
  /** Those of them that the product may load: neither prose, nor a manifest, nor a tool's settings. */
  data?: string[];
  /** Names that only one side declares. */
  names: string[];
}

export interface Assignment {
  project: Project;
  test: TestFile;
  /** Names of the tests to run. A runner may run more. */
  only?: readonly string[];
  watch?: Watch;
  /** The source of an expression that matches the paths which belong to the tests. */
  testPaths: string;
  /** The variables that the user set for both sides. */
  env?: Record<string, string>;
  /** Where the command finds its `scripts`, and where it may write. */
  scriptsDir: string;
  outputDir: string;
  /** For a runner that watches by rewriting the code. Undefined if the file cannot be parsed. */
  parse(path: string, text: string): Promise<ParsedFile | undefined>;
}

export interface TestCommand {
  argv: string[];
  /** Relative to the repository root. */
  cwd: string;
  env: Record<string, string>;
  /** The folder in which the runner keeps what it compiles. */
  cache?: string;
  /** File names and texts. */
  scripts?: Record<string, string>;
}

/** A `TestCommand` that has ended. */
export interface FinishedRun {
  ending: ProcessEnding;
  exitCode: number | null;
  stdout: string;
  stderr: string;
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

/** What a watched run saw, and what it was able to see. */
export interface Observed {
  observes: Observable[];
  observations: Observation[];
  executed: Executed[];
}

/** Translates between the engine and one test runner. It judges nothing, and takes no result from a log's prose. */
export interface Runner {
  command(assignment: Assignment): Promise<TestCommand>;
  report(assignment: Assignment, run: FinishedRun): RunnerReport | Promise<RunnerReport>;
  /** The output for people, where the command prints its report instead. */
  log?(run: FinishedRun): string;
  observed?(assignment: Assignment, watch: Watch, run: FinishedRun): Observed | Promise<Observed>;
}

/** For a language that keeps tests in the same file as the code. */
export interface InlineTests {
  has(source: string): boolean;
  /** The source with its tests blanked out. Every other line keeps its number. */
  without(source: string): string;
  /** The product code of `source`, with the tests of `donor`. */
  transplant(donor: string, source: string): string;
}

/** A call and its result, as a sentence spells them out. Both are plain literals, so they can run no code of their own. */
export interface Example {
  name: string;
  call: string;
  /** The result as text, since a sentence does not tell 5 from "5". */
  result: string;
}

/** How a test of one example is written with no model. */
export interface ExampleTests {
  /** `home` is the file that defines the function. An object is not compared, since it may be described loosely. */
  write(project: Project, example: Example, home: string): Promise<TestFile | undefined>;
  /** The test has only a name, and is placed as a test from outside the repository is. */
  needsPlace?: boolean;
  /** Matches a source file that keeps state or loads other code, so that a result may depend on more than the call. */
  dependsOnMore: RegExp;
}

/** How an ecosystem's tests are run one file at a time. */
export interface TestSupport {
  /** One for each name in the ecosystem's `tests.runners`. */
  runners: Record<string, Runner>;
  /** The name of the runner for this file. Default: the first. `parsed` is the test's tree, if it has one. */
  detect?(project: Project, test: TestFile, parsed?: ParsedFile): Promise<string | undefined>;
  /** The folder for a test file from outside the repository. Both lists hold this language's files, the fullest folder first. */
  place?(
    project: Project,
    test: TestFile,
    folders: { tests: string[]; sources: string[] },
    parsed?: ParsedFile,
  ): Promise<string | undefined>;
  inline?: InlineTests;
  /** Whether a test finds its code only while it runs, and so may load an installed copy in place of the project's. */
  loadsAtRunTime?: boolean;
  /** The runner's own name for a test in the file at `path`, given a name that has the file or its module in front. */
  shortName?(name: string, path: string): string | undefined;
  examples?: ExampleTests;

  /**
   * The buggy state's manifest with the fixed state's labels, such as its version. It is needed where a test can load a
   * manifest without being seen to, and could then call changed code for show and assert on a label.
   */
  relabel?(path: string, buggy: ProjectFiles, fixed: ProjectFiles): Promise<string | undefined>;
}
