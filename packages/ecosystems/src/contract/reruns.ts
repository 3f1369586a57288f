/** A test that failed, as its runner's output named it. */
export interface FailingTest {
  /** With the groups around it. Absent if a whole file failed, as when it did not load. */
  name?: string;
  /** Relative to the command's folder. Absent if the output does not tell which of the project's files it is. */
  file?: string;
  /** The text of that file. */
  source?: string;
}

/** How one tool's command is changed to look at a failure more closely. */
export interface RerunTool {
  /** The words that start it, such as `go test`. */
  commands: string[];
  /** The `tool` of its summaries. */
  name: string;
  /**
   * The arguments with which it runs these tests afresh, with no cached result, and few others.
   * `paths` are the project's files below the command's folder. Undefined if it cannot pick the tests.
   */
  narrow?(args: readonly string[], tests: readonly FailingTest[], paths: readonly string[]): string[] | undefined;
  /** Its plain command can run a test of most projects, so it may stand in for a script that cannot be narrowed. */
  worksBare?: boolean;
  /** The variables without which it would not end. `folders` are the command's own and those above it, on disk. */
  envToEnd?(args: readonly string[], folders: readonly string[]): Record<string, string> | undefined;
  /** The arguments with which it reports every failure. Undefined if `args` and `output` show that it did so already. */
  keepGoing?(args: readonly string[], output: string): string[] | undefined;
}

/** How an ecosystem's failures are looked into. */
export interface Reruns {
  tools?: RerunTool[];
  /** By task runner, the folder of programs that it puts in PATH, from a task's folder and from each one above. */
  taskPrograms?: Record<string, string>;
  /**
   * Where the module that a line of output misses would be, if the user had it. `folders` are absolute: those in which
   * a search may have begun, and all above them. Undefined for another line, or if the places are not known.
   */
  placesOfMissing?(line: string, folders: readonly string[]): string[] | undefined;
  /** A skip that a test decides on while it runs. Each line that `pattern` matches holds one of the `words`. */
  conditionalSkip?: { words: string[]; pattern: RegExp };
}

/** Set in the later rounds of a command that is repeated in one sandbox, which find what the first round has built. */
export const laterRoundVariable = "CROSSEXAMINE_LATER_ROUND";
