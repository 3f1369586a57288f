import type { RunnerName } from "@crossexamine/core";
import type { RepositoryOptions } from "../open-repository.ts";
import type { SeatOptions } from "../seat-options.ts";

export interface ProveRequest extends RepositoryOptions, SeatOptions {
  /** The bug in words, or a stack trace. */
  claim?: string;
  /** The user's own test. Without it, a seat writes one. */
  test?: string;
  buggy?: string;
  fixed?: string;
  good?: string;
  buggyDir?: string;
  fixedDir?: string;
  as?: string;
  only?: string[];
  expect?: string;
  runner?: RunnerName;
  /** With `junit`, the shell line that runs the test in place of a known runner. */
  command?: string;
  junit?: string;
  env?: Record<string, string>;
  rounds?: number;
  attempts?: number;
  /** The origin of the Case. Default: `prove`. */
  via?: string;
}
