import type { CommandKind } from "@crossexamine/core";
import type { ProjectFiles } from "./project.ts";
import type { ParsedFile } from "./syntax.ts";

/** How to run a tool as one of a project's checks. */
export interface CheckTool {
  /** The words that start it, without a launcher. The longest that start a command decide. */
  commands: string[];
  /** Needed only where `Commands.tools` does not know it. `generated` marks a generator, which checks nothing itself. */
  kind?: CommandKind;
  /** The other tools whose work it does too, by their words. */
  includes?: string[];
  /** The flags with which it rewrites files. They are taken away. */
  writes?: string[];
  /** The flags with which it reports and does not rewrite. The first is added if none is there. */
  reports?: string[];
  /** It cannot only report, so what it changes is the finding. */
  alwaysRewrites?: boolean;
  /** It prints the names of the faulty files, and still ends well. */
  onlyLists?: boolean;
  /** Flags that make it show every failure. Each is added unless it is set already. */
  adds?: string[];
  /** Flags that hide its findings or split its run. They are taken away. One that ends with `=` takes a value. */
  drops?: string[];
  /** Variables without which it would not end. */
  env?: Record<string, string>;
  /** The values that it takes for variables which are not set. Without them, one run serves each spelling of the check. */
  assumes?: Record<string, string>;
  /** Matches the paths that it reads. Default: the code of its ecosystem. */
  reads?: RegExp;
  /** It passes a file that does not parse. */
  readsOnlyText?: boolean;
  /** Matches the whole name of a file that holds its settings. */
  settings?: RegExp;
  /** The toolchain builds what it needs, so the steps that CI takes before it are not repeated. */
  isBuiltFor?: boolean;
  /** Whether it writes files that a later command may need. Default: only a build does. */
  produces?(args: readonly string[]): boolean;
}

/** One command that serves several packages, such as `turbo run test`. */
export interface SharedCall {
  argv: string[];
  cwd: string;
  /** The arguments that select one package. */
  select: string[];
}

/** A command that another one starts. */
export interface InnerCommand {
  script: string;
  cwd: string;
  /** It must be run through this call, which does more than start it. */
  through?: SharedCall;
}

/** What a hook of pre-commit, from another repository, runs. */
export interface RemoteHook {
  command: string;
  /** The arguments that it gets unless the project gives others. */
  args?: string[];
  /** Matches the files that it is given. Without it, it is given none. */
  files?: RegExp;
}

/** How a language's own tool shows that a file parses. */
export interface ParseCommand {
  /** What people call the files, such as `Python`. */
  language: string;
  files: RegExp;
  /**
   * The command, to which the file's path is added. It ends with 127 if it cannot tell.
   * Undefined if the tool could reject a sound file of this kind, and "sound" if the file is known to parse.
   */
  commandFor(
    path: string,
    text: string,
    project: ProjectFiles,
    parse: (path: string, text: string) => Promise<ParsedFile | undefined>,
  ): Promise<string[] | "sound" | undefined>;
}

/** What it takes to find the checks of a project. */
export interface CheckSupport {
  tools?: CheckTool[];
  /** By the hook's id. */
  hooks?: Record<string, RemoteHook>;
  /** By `owner/name` in lower case: the command of a GitHub Action that only wraps a tool. */
  actions?: Record<string, (inputs: Partial<Record<string, string>>) => { script: string; folder?: string }>;
  parsers?: ParseCommand[];
  /** The folders below a package that hold its installed programs. */
  programFolders?(hasPath: (path: string) => boolean, folder: string): string[];
  /** Programs that do the work of an absent one. */
  standIns?: Record<string, string>;
  /** Matches each `NAME=value` with which CI picks other dependencies than the installed ones. It is left unset. */
  picksDependencies?: RegExp;
  /** The launchers that download what is not installed, such as `npx`. The installed tool is run instead. */
  fetchers?: string[];
  /** The command as it can be run on a copy, without a network. Undefined if it can be run as it is. */
  adapt?(
    argv: readonly string[],
    project: ProjectFiles,
    cwd: string,
    hasPath: (path: string) => boolean,
  ): Promise<string[] | undefined>;
  /** For a command that runs in a build folder, which no snapshot has: the same, from the folder of the sources. */
  fromSources?(
    argv: readonly string[],
    project: ProjectFiles,
    cwd: string,
  ): { argv: string[]; cwd: string } | undefined;
  /** The commands of a program that only starts others, as `npm test --workspaces` does. `argv` has no launcher. */
  commandsBehind?(argv: readonly string[], project: ProjectFiles, cwd: string): Promise<InnerCommand[] | undefined>;
  /** Whether a tool that runs in `cwd` also checks the package in a folder below. Default: it does. */
  spans?(argv: readonly string[], project: ProjectFiles, cwd: string, folder: string): Promise<boolean>;
  /** Whether the folder's manifest only lists other packages. */
  onlyGroups?(project: ProjectFiles, folder: string): Promise<boolean>;
  /** Whether a package that installs by itself has not been installed. */
  lacksDependencies?(project: ProjectFiles, folder: string, hasPath: (path: string) => boolean): Promise<boolean>;
}
