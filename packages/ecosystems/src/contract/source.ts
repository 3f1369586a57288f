/** What a language's files look like. */
export interface Source {
  /** Without their dots. */
  extensions: string[];
  /** The extensions of files that hold this language among others, such as components and type stubs. */
  relatedExtensions?: string[];
  /** Starts a comment that runs to the end of its line. */
  lineComment: string;
  /** Matches the whole name of a file of tests. Python reads it too, so keep to the syntax that both share. */
  testFiles?: RegExp;
  /** Matches the end of the path of another file that belongs to the tests, wherever it lies. */
  testHelpers?: RegExp;
  /** Matches the path of product code, even below a folder with a name such as `spec`. */
  productPaths?: RegExp;
  /** The names, without an extension, of the files that are imported by the name of their folder. */
  folderModules?: string[];
  /** Matches code that reads a variable from the environment. */
  readsEnvironment?: RegExp;
  /** How compilers and runtimes say that a name is missing. Each has the `g` flag, and any group is the name. */
  missingName?: RegExp[];
}
