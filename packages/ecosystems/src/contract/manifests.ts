import type { CheckKind } from "@crossexamine/core";
import type { ProjectFiles } from "./project.ts";
import type { TaskNames } from "./tasks.ts";

/** What a package's manifest says. */
export interface PackageInfo {
  name?: string;
  /** The names of the packages that it uses, for its tests too. */
  dependencies: string[];
}

/** The files that list a package's dependencies. */
export interface DependencyFiles {
  /** Their names, in which `*` stands for any text. */
  names: string[];
  dependenciesIn(project: ProjectFiles, path: string): Promise<string[]>;
}

/** A dependency, as far as one line of a manifest shows it. */
export interface DeclaredOnLine {
  name: string;
  /** False where another setting could look the same. */
  isCertain: boolean;
  /** Only another dependency needs it. */
  isIndirect?: boolean;
}

/** What a command asks of a package manager. */
export interface ManagerUse {
  /** `install` changes the dependencies, and `run` only starts something. */
  form: "install" | "run";
  packages: string[];
}

/** One of several programs that can install an ecosystem's dependencies, of which a project chooses one. */
export interface PackageManager {
  /** The name of its program, in lower case. It must not be an ordinary word, since prose is searched for it. */
  name: string;
  /** The names of the files that show that a project has chosen it. */
  files: string[];
  /** Undefined if the call would also work in a project that has chosen another manager. */
  readUse(args: readonly string[]): ManagerUse | undefined;
  /** The file in this folder that holds settings for it. */
  settingsIn?(project: ProjectFiles, folder: string): Promise<string | undefined>;
  /** A project may depend on it for another purpose, such as running code. */
  hasOtherUses?: boolean;
  /** Its command for what another manager does with these arguments. In doubt, undefined. */
  translate?(args: readonly string[]): string | undefined;
}

/** The parts of a build that a command can select by name. */
export interface Modules {
  /** The modules that a command selects, each as the command spells it. Empty for another tool's command. */
  selectedBy(argv: readonly string[]): string[];
  /** The modules of the build that such a command finds in this folder, and the file that lists them. */
  namesIn(project: ProjectFiles, folder: string): Promise<(TaskNames & { file: string }) | undefined>;
  /** For a build whose tasks cannot be listed without running it. */
  tasks?: {
    /** The tasks of a command that the tool may not have by itself. Empty for another tool's command. */
    calledBy(argv: readonly string[]): string[];
    /** Whether a line of a build file defines the task, or applies a plugin that it is called after. */
    isBroughtBy(line: string, task: string): boolean;
  };
}

/** The files that describe a project. No function here throws on bad text. */
export interface Manifests {
  /** The names of the files that make a folder a package. */
  names: string[];
  /** The extensions, without their dots, of such files that each project names as it likes. */
  extensions?: string[];
  lockfiles?: string[];
  /** Matches the whole name of a file that holds a tool's settings. */
  toolSettings?: RegExp;
  /** Whether the folder is a project whose checks can be run there. Default: it has one of `names`. */
  isProject?(project: ProjectFiles, folder: string): boolean;
  /** The usual command for a check, where none of the project's tasks runs it. In doubt, undefined. */
  command?(kind: CheckKind, project: ProjectFiles, folder: string): Promise<string[] | undefined>;
  /** Whether the folder's tasks are a second build of their own, and so cannot stand for the usual commands. */
  isApartFromTasks?(project: ProjectFiles, folder: string): Promise<boolean>;
  packageIn?(project: ProjectFiles, folder: string): Promise<PackageInfo | undefined>;
  /** Where dependencies are spread over several files. Default: `names`, with what `packageIn` says. */
  dependencyFiles?: DependencyFiles;
  /** Reads one line from a diff of such a file. Without it, history never shows that a dependency was removed. */
  declaredOn?(line: string, path: string): DeclaredOnLine | undefined;
  managers?: PackageManager[];
  /** One entry for each build tool that has modules. */
  modules?: Modules[];
  /** The manager that a manifest in exactly this folder names, and that manifest's path. */
  managerNamedIn?(project: ProjectFiles, folder: string): Promise<{ manager: string; file: string } | undefined>;
}
