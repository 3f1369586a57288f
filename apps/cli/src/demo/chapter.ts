import type { Case } from "@crossexamine/core";

export interface Stage {
  /** An empty folder that goes when the demo ends. */
  folder: string;
  /** The empty folder of `--keep`, for a repository that the user may play with afterwards. */
  keep: string | undefined;
  /** Prints lines, unless the output is JSON. */
  say(lines: string[]): void;
}

/** One part of the demo. It needs no model, key or agent. */
export interface Chapter {
  title: string;
  play(stage: Stage): Promise<Case[]>;
}
