import type { Modules } from "@crossexamine/ecosystems";

/** Why a thing that is named may rightly be absent. */
export type Doubt = (typeof doubtsByStrength)[number];

/** Creation is last, so that a reader to whom it means nothing can drop it without losing another doubt. */
export const doubtsByStrength = [
  "negated",
  "historical",
  "optional",
  "other_repository",
  "elsewhere",
  "dated",
  "example",
  "planned",
  "to_be_created",
] as const;

/** Git can overturn these, by showing that the line once named a thing that was there. */
export const isWeak = (doubt: Doubt): boolean =>
  !["negated", "historical", "optional", "other_repository"].includes(doubt);

interface Written {
  line: number;
  /** What is named, as it stands in the line. */
  subject: string;
  doubt?: Doubt;
  /** It may be no name at all. Only git can refute it, by showing that the line was written while the thing was there. */
  faint?: boolean;
  /** Words from the surroundings, any of which may name the folder that is meant. */
  hints: string[];
}

/** The folder that `cd` chose, as the readings of it from most to least likely. Empty without a `cd`. */
export type WorkingFolder = string[];

export interface PathMention extends Written {
  kind: "path_exists";
  form: "link" | "import" | "span" | "word" | "argument" | "tree" | "sample" | "module" | "label";
  /** Without anchors and line numbers. A leading `./` or `/` and a trailing `/` stay. Empty for a link within the file. */
  path: string;
  anchor?: string;
  cwd: WorkingFolder;
  /** The sentence sends the reader to it, or has it as its subject. */
  pointedAt?: boolean;
  /** It is an entry of a list or a table, or follows a label, so that no sentence around it can qualify it. */
  isEntry?: boolean;
  /** For the label of an entry: those of all the entries of its list. */
  labels?: string[];
  /** For an entry of a diagram: the paths of all its entries, and the label at its top. */
  tree?: { paths: string[]; top: string | undefined };
}

export interface ManagerMention extends Written {
  kind: "package_manager";
  /** `prose` names it, `install` changes dependencies with it, and `run` only starts a script with it. */
  form: "prose" | "install" | "run";
  cwd: WorkingFolder;
  /** The packages that the command installs. */
  packages: string[];
  /** The other managers that are offered alongside. */
  alternatives: string[];
}

export interface ScriptMention extends Written {
  kind: "package_script";
  program: string;
  cwd: WorkingFolder;
  /** The workspace packages chosen; `*` for all, and `/` for the root. */
  filters: string[];
  /** The name may also be a dependency's program. */
  orProgram: boolean;
  /** Set for a build tool, whose tasks cannot be listed. */
  tasks?: Modules["tasks"];
}

export interface DependencyMention extends Written {
  kind: "dependency_present";
  /** The text itself calls it a package, library or crate. */
  calledPackage: boolean;
  /** It is an entry of a list such as "Stack". */
  listed?: boolean;
  /** A command runs it or code uses it. Such a line claims something else, so the package counts only when it is gone. */
  isRun?: boolean;
}

/** A class, function, constant, environment variable, command-line flag or route. */
export interface SymbolMention extends Written {
  kind: "symbol_exists";
  /** It opens an item or a row, whose remainder describes it. */
  isEntry?: boolean;
  /** It stands in a code block. */
  isInSample?: boolean;
  /** The class or module that it is written as a member of. */
  owner?: string;
  /** The one source file that its sentence names. */
  file?: string;
  /** It is a path that a server answers at. */
  isRoute?: boolean;
  /** Set for a flag or a subcommand: the words that may name its program, or none if it stands alone. */
  command?: string[];
}

export interface VersionMention extends Written {
  kind: "version_matches";
  /** What the words before the number may name, the longest reading first. */
  names: string[];
  version: string;
  isMinimum: boolean;
}

export interface ModuleMention extends Written {
  kind: "module_exists";
  cwd: WorkingFolder;
  /** The build tool whose command selects it. Undefined in prose. */
  build?: Modules;
}

export interface DefaultMention extends Written {
  kind: "default_matches";
  value: string;
  /** The settings file that is said to hold it. */
  file?: string;
}

export interface CommandMention extends Written {
  kind: "command_runs";
  cwd: WorkingFolder;
  /** The commands before it in its code block. */
  preceding: string[];
}

export interface AdviceMention extends Written {
  kind: "advisory";
  /** The command or package manager that the line forbids outright. */
  forbids?: string;
}

/** What a line asserts. It has no field for a verdict. */
export type Mention =
  | PathMention
  | ManagerMention
  | ScriptMention
  | DependencyMention
  | SymbolMention
  | VersionMention
  | ModuleMention
  | DefaultMention
  | CommandMention
  | AdviceMention;
