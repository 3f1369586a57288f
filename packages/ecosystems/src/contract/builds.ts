import type { ProjectFiles } from "./project.ts";

/** A command that is about to run on a snapshot, and may need ignored build output. */
export interface BuildRequest {
  project: ProjectFiles;
  /** The working tree on this machine. */
  root: string;
  argv: readonly string[];
  /** Relative to the root. */
  cwd: string;
  /** The working tree's ignored build output, up to date or not, by path from the root. */
  output: string[];
  /** With `relocate`, the copy does not lie at the root. */
  layout: "overlay" | "mount" | "relocate";
}

/** The same, as one ecosystem is asked. Its `output` has neither what a generator makes nor the `buildFolders`. */
export interface BuildContext extends BuildRequest {
  /** The output that is a build tool's own folder. */
  buildFolders: string[];
  /** Whether a task with this text only builds: it does not install, publish or watch. */
  onlyBuilds(script: string): boolean;
}

/** A command of the project's that makes ignored output from its sources. */
export interface Build {
  argv: string[];
  /** Relative to the root. */
  cwd: string;
  /** The output that it is expected to make, whether or not the working tree has it. Empty if that is not known. */
  makes: string[];
  /** `certain`: it is made before the command. `likely`: it is made if the command fails, whatever the log says. */
  need?: "certain" | "likely";
  /** It must not start from the working tree's output. */
  startsAfresh?: boolean;
}
