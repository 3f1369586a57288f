import type { Failure, Summary } from "@crossexamine/core";

/** Where a reader puts what it finds. `at` is the index of the line that shows it. */
export interface Findings {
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
export type ToolReader = (lines: readonly string[], found: Findings) => void;
