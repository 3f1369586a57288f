import type { CheckKind } from "@crossexamine/core";
import type { ProjectFiles } from "../contract/project.ts";

/** Examples of what an ecosystem reads, each with the right answer. */
export interface Samples {
  /** Paths of files of code, and of files of tests. */
  files?: { product: string[]; tests?: string[] };
  /** By command line, what it checks. An empty list stands for a command that is no check. */
  commands?: Record<string, CheckKind[]>;
  /** Real output of a tool. `failures` holds the start of the name of each failure. Without a summary it has no `outcome`. */
  outputs?: { text: string; kind: CheckKind; outcome?: "passed" | "failed" | "empty"; failures?: string[] }[];
  /** Small projects, by path and text, with the command line that is to be found for each check. */
  projects?: { files: Record<string, string>; checks: Partial<Record<CheckKind, string>> }[];
  /** A change to one file of a small project, and the command that is to be run in place of `command`. */
  changes?: { files: Record<string, string>; changed: string; command: string; limited: string }[];
}

/** A project that is held in memory. An object is written as JSON. */
export function projectOf(files: Record<string, string | object>): ProjectFiles {
  return {
    paths: new Set(Object.keys(files)),
    async read(path) {
      const content = files[path];
      return typeof content === "object" ? JSON.stringify(content) : content;
    },
  };
}
