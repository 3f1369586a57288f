/** What documents mean by the programs that they name. */
export interface ProgramWords {
  /** Text that starts with one of these is a command. Task runners and package managers need not be listed. */
  common?: string[];
  /** These run their first operand, or else their input. */
  interpreters?: string[];
  /** Every path that these are given must be there. */
  readers?: string[];
  /** These must find the file that follows a flag such as `-f` or `--config`. */
  withInputFlags?: string[];
  /** These delete their operands and do nothing else. */
  removers?: string[];
}

/** What documents mean by the files that they name. Extensions have no dot. */
export interface FileWords {
  /** Extensions of code, beside those of `Source`. */
  code?: string[];
  /** Extensions of other files that people write. */
  documents?: string[];
  /** Extensions of settings, data and media. */
  data?: string[];
  /** Extensions of files that programs write about as often as people do. */
  oftenGenerated?: string[];
  /** Extensions that also end the names of libraries, as in `d3.js`. */
  libraryEndings?: string[];
  /** Whole names that mean a file although no extension says so. Manifests need not be listed. */
  names?: string[];
  /** Names that texts about a tool use whether or not the project has such a file. */
  conventional?: string[];
  /** Folders that installing or building makes, so that a fresh checkout lacks them. */
  localFolders?: string[];
  /** Folders of other people's code, beside `Toolchain.packageFolders`. */
  foreignFolders?: string[];
  /** Patterns with `*` for paths whose text was not written for this project, beside lockfiles. */
  machineWritten?: string[];
  /** Matches code that has the shape of a file's name, such as `res.json`. Letter case is ignored. */
  lookalikes?: RegExp;
  /** The source files that a path may stand for, where imports name the compiler's output. */
  sourcesOf?(path: string): string[];
}

/** What documents mean by the packages that they name. */
export interface PackageWords {
  /** Names that mean a package wherever they stand. Leave out tools that are usually installed outside a project. */
  wellKnown?: string[];
  /** Spellings of those names that are ordinary words, as `next` is of `next.js`. */
  ordinaryWords?: string[];
  /** Those that texts also name to describe neighbouring projects. */
  platforms?: string[];
  /** The package under whose name a product is installed, where the two differ. */
  installedAs?: Record<string, string>;
  /** Groups of products that do the same job, so that a project has one in place of another. */
  rivals?: string[][];
  /** Words that can stand before "package" or "library", such as `Python`. */
  labels?: string[];
  /** Endings that a name has in some spellings only, as in `Vue`, `Vue.js` and `VueJS`. */
  endings?: string[];
  /** Matches the parts of a name that code leaves out when it uses the package. */
  affixes?: RegExp;
  /** Matches the name of a package that is named after another and is no sign of it, such as `@types/jest`. */
  companions?: RegExp;
  /** Matches a line of comment that declares a dependency. */
  declaringComment?: RegExp;
}

/** The words by which documents such as AGENTS.md speak of an ecosystem. A word that no ecosystem lists is prose. */
export interface Vocabulary {
  programs?: ProgramWords;
  files?: FileWords;
  packages?: PackageWords;
}
