import type { CheckKind } from "@crossexamine/core";

export interface Task {
  runner: "npm" | "make" | "just" | "mise";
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
  task?: Task;
}
