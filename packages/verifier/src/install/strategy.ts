import type { ProjectFiles } from "../discovery/project-files.ts";

export interface Step {
  /** Commands that are tried in turn until one succeeds. They run in the project's folder. */
  ways: string[][];
  /** Tests may run without it, so its failure is only noted. */
  optional?: boolean;
}

/** How one project's dependencies are installed. Paths are relative to the project's folder. */
export interface Recipe {
  /** The name in the record, such as `pnpm`. */
  strategy: string;
  /** The manifests and lockfiles that it follows. */
  markers: string[];
  /** Those of the markers that pin versions. */
  lockfiles: string[];
  /** Other files whose content decides what gets installed, such as patches. */
  inputs?: string[];
  steps: Step[];
  /** Written before the steps run. */
  files?: Record<string, string>;
  /** What to keep beside the folders of dependencies that every run is given. */
  products?: string[];
  /** Variables for the steps and for every later run. */
  env?: Record<string, string>;
  /** Variables for the steps alone. */
  installEnv?: Record<string, string>;
  /** Folders that come first in PATH. */
  programFolders?: string[];
  /** Build output that the manifests name and the files lack. */
  unbuilt?: string[];
}

/** One project of a snapshot. */
export interface Site extends ProjectFiles {
  /** Where commands see its folder. */
  folder: string;
  /** The user's own program will be on PATH. */
  hasProgram(name: string): boolean;
}

export interface Strategy {
  /** The names that make a folder a project. */
  manifests: string[];
  /** The names that make it one of its own although it lies inside another. */
  separators: string[];
  /** Undefined if there is nothing to install. */
  recipeFor(site: Site): Promise<Recipe | undefined>;
}

export const present = (site: Site, ...names: string[]): string[] => names.filter((name) => site.paths.has(name));

export const matching = (site: Site, pattern: RegExp): string[] => [...site.paths].filter((path) => pattern.test(path));
