import type { ProjectFiles } from "./project.ts";

export interface InstallStep {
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
  steps: InstallStep[];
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
  isTestPath(path: string): boolean;
}

/** How the user's machine reaches an ecosystem's registries. It holds no credentials. */
export interface Registries {
  /** Matches the whole name of a variable that holds an address or an option. Case is ignored. */
  addresses: RegExp;
  /** The same for a variable that names a certificate, or a folder of packages. */
  paths?: RegExp;
  /** The settings in the user's files, as variables. The files stay hidden, since they also hold tokens. */
  fromFiles?: [name: string, value: string][];
  /** The variables that stand for those found, such as the same mirror for the language's other tools. */
  complete?(found: Record<string, string>): Record<string, string>;
  /** By variable, the text of a settings file that it is to name. */
  files?: Record<string, string>;
}

export interface Installer {
  /** Each of these names a new, empty folder, so that one state's scripts cannot plant anything for another. */
  cacheVariables?: string[];
  registries?(): Registries;
  /** JSON that names the tools on this machine which what is installed depends on. */
  builtWith?(): unknown;
  /** The names that make a folder a project. */
  manifests: string[];
  /** The names that make it one of its own although it lies inside another. */
  separators: string[];
  /** Undefined if there is nothing to install. */
  recipeFor(site: Site): Promise<Recipe | undefined>;
}
