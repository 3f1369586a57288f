import type { ProjectFiles } from "./project.ts";

/** One of the commands that a check runs, behind its tasks and shells. */
export interface ToolCall {
  argv: string[];
  /** `argv` without its launcher, such as `npx`. */
  words: string[];
  /** Relative to the root. */
  cwd: string;
  env: Record<string, string>;
  /** If it is a script, or a task whose commands are not known: the text of the file behind it. Otherwise empty. */
  script: string;
}

/** A command that is about to run on a snapshot. */
export interface CacheContext {
  project: ProjectFiles;
  /** The working tree on this machine. */
  root: string;
  calls: ToolCall[];
  /** The working tree's ignored paths of the kind `buildCaches`, from the root. */
  buildCaches: string[];
  layout: "overlay" | "mount" | "relocate";
}

/** A command that brings a cache up to date, and runs none of the project's files but the cache's `runs`. */
export interface Fill {
  /** Gives the folder and the variables. */
  call: ToolCall;
  /** Default: the call itself. */
  argv?: string[];
  /** With this, it is repeated only when this text changes, and not for each snapshot. */
  oncePer?: string;
}

/**
 * What a tool remembers from run to run. It starts as the user's own, and keeps only what its `fills` write. What
 * any other command writes there is discarded, since a test could leave something that decides a later verdict.
 */
export interface ToolCache {
  /** Where the user's own is, or would be. */
  place: string;
  /** Tells the tool where it is. Without one, it must be at `place`. */
  variable?: string;
  /** `tree` and `entries` can be too large to copy. Any part of `entries` is of use without the rest. */
  form: "file" | "folder" | "tree" | "entries";
  /** The user's own is of no use, or may hold secrets. */
  startsEmpty?: boolean;
  /** The tool takes a file for unchanged if it is `older` than the cache, or has the `same second` as before. */
  trustsTimes?: "older" | "same second";
  /** The project's files that may run as it is filled. It serves only snapshots in which they are the same. */
  runs?: string[];
  /** The tool does not repeat a script that it has run, so what that wrote outside the cache would be missing later. */
  skipsScripts?: boolean;
  fills: Fill[];
}
