import type { InputError } from "@crossexamine/core";

export const agentNames = [
  "claude",
  "codex",
  "gemini",
  "copilot",
  "opencode",
  "cursor",
  "vscode",
  "qwen",
  "pi",
  "droid",
  "goose",
] as const;
export type AgentName = (typeof agentNames)[number];

/** An agent, git's commit gate, or the second seat in the user's settings. */
export type Target = AgentName | "git" | "second-seat";
export type Level = "user" | "project";
export type Environment = Readonly<Record<string, string | undefined>>;

/** The absolute paths of Node and of the CLI's script. */
export interface Launcher {
  node: string;
  script: string;
}

export interface Launch extends Launcher {
  /** Where the hook notes that it has told the user that cx cannot be started. */
  told: string;
}

/**
 * The parts of a settings file that were there, but empty, before the hook went in: the blank text inside each,
 * by its key path. Uninstalling keeps these and removes any other part that it leaves empty.
 */
export type EmptyParts = Record<string, string>;

export interface FileChange {
  target: Target;
  path: string;
  /** Undefined where the file does not exist. */
  before: string | undefined;
  after: string | undefined;
  /** What the user should know or do, a sentence each. */
  notes: string[];
  /** The mode for a file that this change creates, before the umask. */
  mode?: number;
  /** The file now at `path` moves there first. */
  moveAsideTo?: string;
  /** `after` is this file, which moves back to `path`. */
  restoreFrom?: string;
  emptyParts?: EmptyParts;
}

export interface Plan {
  action: "install" | "uninstall";
  changes: FileChange[];
  /** Where the hook is already installed as wanted. */
  unchanged: FileChange[];
  /** What could not be planned and is left alone. The other changes can still be applied. */
  failures: { target: Target; error: InputError }[];
  /** Where `applyPlan` notes what uninstalling needs to know. */
  recordPath: string;
}

export interface Problem {
  code:
    | "unreadable"
    | "stale"
    | "fallback"
    | "not_on_path"
    | "incomplete"
    | "outdated"
    | "disabled"
    | "unapproved"
    | "untrusted";
  message: string;
  remedy: string;
}
