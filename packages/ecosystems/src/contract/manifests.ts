import type { CheckKind } from "@crossexamine/core";
import type { ProjectFiles } from "./project.ts";

/** What a package's manifest says. */
export interface PackageInfo {
  name?: string;
  /** The names of the packages that it uses, for its tests too. */
  dependencies: string[];
}

/** The files that describe a project. No function here throws on bad text. */
export interface Manifests {
  /** The names of the files that make a folder a package. */
  names: string[];
  lockfiles?: string[];
  /** Matches the whole name of a file that holds a tool's settings. */
  toolSettings?: RegExp;
  /** Whether the folder is a project whose checks can be run there. Default: it has one of `names`. */
  isProject?(project: ProjectFiles, folder: string): boolean;
  /** The usual command for a check, where none of the project's tasks runs it. In doubt, undefined. */
  command?(kind: CheckKind, project: ProjectFiles, folder: string): Promise<string[] | undefined>;
  packageIn?(project: ProjectFiles, folder: string): Promise<PackageInfo | undefined>;
}
