import type { ProjectFiles } from "./project.ts";

/** What one file says about the version of a package or a toolchain. */
export interface DeclaredVersion {
  /** The name that the file uses, and then those that documents use. Letter case and punctuation do not count. */
  names: string[];
  /** Numbers with dots between them, as precise as the file is. */
  version: string;
  /** Only this version, this one or a later one with the same major number, or any later one. */
  allows: "same" | "compatible" | "later";
  /** It is a language or a build tool, which the reader has to install. */
  isToolchain?: boolean;
}

/** Where a project declares versions. */
export interface VersionFiles {
  /** The names of manifests, toolchain files and lockfiles, in which `*` stands for any text. */
  names: string[];
  /** Never throws on bad text. A lockfile is read only when the manifests leave a version open. */
  versionsIn(project: ProjectFiles, path: string): Promise<DeclaredVersion[]>;
}

/**
 * What code and manifests state, for holding a document against them. Each expression is tried on one line at a time,
 * of at most 400 characters, and has no `g` flag.
 */
export interface Facts {
  /** Matches the path of a file that the expressions apply to, beside the ecosystem's source files. */
  otherFiles?: RegExp;
  /** Each matches a line that defines a type, function, constant, field or flag. The group `name` is what it defines. */
  definitions?: RegExp[];
  /** Matches a line that gives a type members from elsewhere: from a parent, a mixin, a macro or a catch-all method. */
  inheritance?: RegExp;
  /** Matches a line by which a file offers another file's names without spelling them. */
  passesOn?: RegExp;
  /** Each matches a line that gives a setting its default, in the groups `name` and `value`. A use must not match. */
  defaults?: RegExp[];
  /** Matches the whole name of an environment variable that the ecosystem's own tools read. */
  toolVariables?: RegExp;
  /** Matches the whole name of a member that the language has or calls, whether or not a project defines it too. */
  languageNames?: RegExp;
  /** The keys under which its formatters and linters set the length of a line. */
  lineLengthKeys?: string[];
  versions?: VersionFiles;
}
