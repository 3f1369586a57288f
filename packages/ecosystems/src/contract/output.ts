import type { Failure, Obstacle, Summary } from "@crossexamine/core";

/** Where a reader puts what it finds. `at` is the index of the line that shows it. */
export interface Collector {
  summary(at: number, summary: Summary): void;
  /** Times, addresses and the like are removed later, in one place. */
  failure(at: number, failure: Failure): void;
  /** The line was logged by a test that passed, so an error in it is no obstacle. */
  passingLog(at: number): void;
  /** The line is quoted from a source file, so it may speak of errors that never happened. */
  source(at: number): void;
}

/**
 * Reads one tool's output from plain lines, which may be a fragment and may hold other tools' output too.
 * It takes time linear in the number of lines, and reports nothing for text that is not its own.
 */
export type ToolReader = (lines: readonly string[], found: Collector) => void;

/** How an ecosystem's output is read. */
export interface Output {
  readers?: ToolReader[];
  /** Readers of forms that other text has too, such as a diff. They are asked only if no other reader found anything. */
  lastReaders?: ToolReader[];
  /** Reads a task runner's own lines, before the output is sorted by task. It yields each summary with its line's index. */
  readTaskResults?(lines: readonly string[]): Iterable<[number, Summary]>;
  /** What a task runner puts before each line of a task. A group `unit` names the package, if there are several. */
  prefixes?: RegExp[];
  /** Where a line is a record that wraps ordinary output: what printed it, and the text, if it has any. */
  unwrap?(line: string): { source: string; text?: string } | undefined;
  /** Phrases that show that a run lacked something. Case is ignored. */
  lacks?: Partial<Record<Obstacle["kind"], RegExp[]>>;
  /** Matches a line that shows no obstacle, whatever words it holds. */
  harmless?: RegExp;
  /** Matches a line that a task runner or a runtime adds around any failure. */
  boilerplate?: RegExp;
  /** Matches what a test runner puts before the line that names an error. */
  errorPrefix?: RegExp;
  /** Matches the start of a line in an assertion's message that quotes the test's expressions. */
  explanation?: RegExp;
  /** Matches the whole message of an assertion that shows neither its values nor its expression. */
  bareAssertion?: RegExp;
  /** The tools, as their summaries name them, whose last lines say so when any part of their run has failed. */
  endsWithFailure?: string[];
  /** Whether the end of a command's output lacks what its program would have added after any failure. */
  endedWell?(argv: readonly string[], output: string): boolean;
  /** Whether a command that printed this may have succeeded without running anything. */
  mayHaveRunNothing?(argv: readonly string[], output: string): boolean;
  /** Whether a tool with a passing summary may have reported a failure in the lines that were cut off. */
  mayFailUnseen?(tool: string, lines: readonly string[], kept: "start" | "end" | "some"): boolean;
  /** The scripts that a task runner printed before it ran them, each with the indexes of the lines that it took. */
  echoedScripts?(lines: readonly string[]): { script: string; at: number[] }[];
  /** Matches the line of a task runner that took every result from a cache which can overlook a change. */
  allReplayed?: RegExp;
  /** Matches the line of a tool that may rewrite files, and has rewritten none. */
  rewroteNothing?: RegExp;
}
