/** Why a command line's exit code says nothing about one of its steps. */
export type Mask = "pipe" | "fallback" | "followed" | "background" | "conditional" | "substitution";

/** How much of a step's output reached the transcript. `start` and `end` are what `head` and `tail` leave. */
export type OutputView = { shows: "all" | "some" } | { shows: "start" | "end"; lines: number | undefined };

/** One simple command within a shell command line. */
export interface Step {
  /** Without wrappers such as `env` and `timeout`. Empty for a bare redirection. */
  argv: string[];
  /** No word needs a shell to expand it, so `argv` and `env` can be run as they are. */
  literal: boolean;
  env: Record<string, string>;
  /** Undefined after a `cd` to a place that only the shell knew. */
  cwd: string | undefined;
  /** The targets of its output redirections, as written. */
  redirectsTo: string[];
  /** Absent when the line's exit code 0 shows that this step ran and succeeded. */
  mask?: Mask;
  view: OutputView;
  /** The text around `$?` in an `echo` that directly follows the step. */
  statusEcho?: { before: string; after: string };
}
