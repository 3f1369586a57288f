import type { Build, BuildContext } from "./builds.ts";
import type { CacheContext, ToolCache } from "./caches.ts";

/** A tool's folder in the home folder. */
export interface ToolHome {
  folder: string;
  /** The parts that hold no credentials, where others might. */
  parts?: string[];
  /** The tool writes here as it works, so this is shown only where writes can be discarded. */
  needsWrites?: boolean;
  /** Where writes cannot be discarded: the paths in it that the tool only reads. The folders above them are writable. */
  withoutWrites?(): string[];
}

/** A moment's real work, which shows whether a sandbox lets a toolchain do its job. */
export interface ToolchainTrial {
  /** It is tried if this program is on PATH. */
  program: string;
  /** Completes "A check cannot". */
  what: string;
  /** A shell script, which starts in an empty git repository. */
  script: string;
}

/** `output` is given to a run only if it is as new as its sources. `buildCaches` are given through `caches`. */
export type IgnoredKind = "dependencies" | "buildCaches" | "output";

/** An ignored file or folder that a run is given. */
export interface IgnoredPath {
  /** Relative to the repository root. */
  path: string;
  /** Its real place on this machine. */
  source: string;
}

/** One run of a command on a copy of a repository. */
export interface RunContext {
  root: string;
  /** Relative to the root. */
  cwd: string;
  dependencies: IgnoredPath[];
  allowNetwork: boolean;
  /** The dependencies were installed for this state, and are not those of the working tree. */
  isOwnInstall: boolean;
  /** `overlay`: the copy is at the root, and writes vanish. `mount`: they stay. `relocate`: it lies elsewhere. */
  layout: "overlay" | "mount" | "relocate";
}

/** A writable stand-in for a tool's home folder. Paths in it are relative. It is made anew for each run. */
export interface OwnHome {
  /** Texts, by path. */
  files: Record<string, string>;
  /** By path, what a link leads to. Each target must be among the toolchain's `homes`. */
  links: Record<string, string>;
  /** The names that stay, if one of the `caches` has the same variable. */
  keeps: string[];
}

/** What an ecosystem adds to one run. */
export interface RunNeeds {
  env?: Record<string, string>;
  /** Variables that lead into the repository. They are set only inside the sandbox, and never in a container. */
  activation?: Record<string, string>;
  /** Programs outside PATH that the run starts. Each is shown with its installation. */
  programs?: string[];
  /** Further paths that the run must be able to read. */
  readOnly?: string[];
  /** Paths outside the repository. A result is not reused after one of them has changed. */
  watched?: string[];
  /** A cache among the dependencies judges by file times, so these must be set right. */
  judgesByTime?: boolean;
  /** Each of these variables names an empty, writable folder, unless one of the `caches` has it. */
  scratchVariables?: string[];
  /** Without mounts, each of these variables names a folder that links to what is shown of this home. */
  standInHomes?: Record<string, string>;
  /** By the variable that names it, a home for a tool that cannot work without writing there. Not in a container. */
  ownHomes?: Record<string, OwnHome>;
}

/** What a sandbox must show and set for an ecosystem's tools to work offline. */
export interface Toolchain {
  /** Scripts call these whatever the check's own program is, so their installations are shown. */
  programs?: string[];
  /** Variables that say where toolchains are, or which version to use. They mean nothing in a container. */
  variables?: string[];
  /** Those of them that name an installation with a `bin` folder. */
  installationVariables?: string[];
  /** Other variables that are passed on. None may hold a secret. */
  optionVariables?: string[];
  /** A program's installation is shown whole if it has one of these paths, since it then holds nothing else. */
  installationMarks?: string[];
  /** Paths in an installation or a version manager's folder that are needed, beside the usual ones. */
  installationParts?: string[];
  /** Files in the system's folders that may hold credentials, and are hidden. */
  systemSecrets?: string[];
  homes?(): ToolHome[];
  /** The user's settings files that the tools need, by path, cut down to the parts without secrets. */
  settings?(): Promise<Map<string, string>>;

  /** Names at the root of a folder outside git that count as ignored. */
  ignoredWithoutGit?: string[];
  /** What these programs look up in the home folder at every start, as the beginnings of paths from there. */
  ownLookups?: { programs: string[]; starts: string[] };
  /** The names of folders that hold other people's installed packages. */
  packageFolders?: string[];
  /** The names of ignored folders in which the tools keep what they have built or learnt. */
  cacheNames?: string[];
  /** The folders, relative to the root, that hold the programs which were installed for the project in `folder`. */
  projectPrograms?(folder: string, root: string): string[];
  /** What tools write among the dependencies as they run. */
  scratchNames?: string[];
  /** What an ignored path is. `source` differs from `path` for a link, which anyone who edits the repository can make. */
  kindOfIgnored?(path: string, source: string): IgnoredKind | undefined;
  /** Whether an ignored path is output that every run of the tool makes anew. A run neither gets it nor misses it. */
  remakes?(path: string): boolean;
  /** The names of what running the tests writes into build output. It does not make the output newer. */
  logNames?: string[];
  /** Whether this output is a build tool's own folder: it names its place, and only the tool knows if it is current. */
  isBuildFolder?(folder: string): boolean;
  /** The builds whose output the command may need, each after those that it depends on. */
  builds?(context: BuildContext): Promise<Build[]>;
  /** The folders in a folder of dependencies whose entries change when a package is installed. */
  packageLists?(folder: string): string[];
  /** Whether using a package changes this entry of such a list, so that its time tells nothing of an install. */
  changesWithUse?(path: string): boolean;
  /** The files in a folder of dependencies or of output in which tools write absolute paths. */
  filesWithPaths?(folder: string): string[];
  needs?(run: RunContext): RunNeeds;
  /** Variables for a tool that would otherwise use what only the sandbox of macOS withholds. */
  underSeatbelt?(temporaryFolder: string): Record<string, string>;
  trials?: ToolchainTrial[];
  caches?(context: CacheContext): Promise<ToolCache[]>;
}
