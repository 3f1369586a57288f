import type { CheckKind } from "@crossexamine/core";

/** Signs in single lines of a test file. They are looked for in the lines of a diff, which cannot be parsed alone. */
export interface TestLines {
  declares: RegExp;
  /** The language's own ways to keep a test from running or from failing. Words such as `skip` are known already. */
  skips?: RegExp;
  /** Switches off every other test. */
  focuses?: RegExp;
  /** Assertions that are not called `assert` or `expect`. */
  asserts?: RegExp;
  /** Fails with no assertion, or replaces code. Words such as `throw` and `mock` are known already. */
  rigs?: RegExp;
}

/** Where a project says which of its tests run. The first two match the whole name of a file. */
export interface TestSettings {
  /** The files of a test runner's own. */
  files: RegExp;
  /** Files beside the manifests that may hold such settings among others. */
  sharedFiles?: RegExp;
  /** Matches a line of those that is about tests, although it does not say `test`. */
  lines?: RegExp;
}

/** A mark in code that keeps a check from reporting a fault. */
export interface Suppression {
  /** The kinds of check that obey it. */
  kinds: CheckKind[];
  /** Matches the whole mark, and has the `g` flag. Code from which the match is taken out must still be valid. */
  pattern: RegExp;
}

/** What a language's files look like. */
export interface Source {
  /** Without their dots. */
  extensions: string[];
  /** The extensions of files that hold this language among others, such as components and type stubs. */
  relatedExtensions?: string[];
  /** Starts a comment that runs to the end of its line. */
  lineComment: string;
  /** Opens and closes a comment, in a language of which some versions have no `lineComment`. */
  blockComment?: [open: string, close: string];
  /** Matches the whole name of a file of tests. Python reads it too, so keep to the syntax that both share. */
  testFiles?: RegExp;
  /** Matches the whole name of a file that looks like a test, although runners do not collect it by default. */
  otherTestFiles?: RegExp;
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
  /** How they say that a module is missing. */
  missingModule?: RegExp;
  /** How they say that a call has too many arguments. The first group is the function's name. */
  extraArgument?: RegExp;
  /** A frame of a stack trace, if it is not `path:line`. It has the `g` flag, and groups for the path and the line. */
  stackFrame?: { pattern: RegExp; innermost: "first" | "last" };
  /** Matches code that loads variables without naming the environment, such as a library of settings. */
  loadsEnvironment?: RegExp;
  /** Matches code that reaches for the home folder, the terminal or the machine's name. Case is ignored. */
  reachesMachine?: RegExp;
  /** Matches code that calls a service or another host. Case is ignored. */
  reachesNetwork?: RegExp;
  /** Matches a trimmed line that imports. It serves where a file is not parsed. */
  importLine?: RegExp;
  /** Whether this line of a manifest is what makes an import of the module work. */
  providesModule?(manifestLine: string, module: string): boolean;
  /** Comments, strings and declarations are written as in C, so a file without a grammar can still be skimmed. */
  isLikeC?: boolean;
  /** The files of one folder see each other's names with no import. */
  folderIsPackage?: boolean;
  /** An import names a folder, and never a file. */
  importsFolders?: boolean;
  /** The name of the method that runs when an object is made. */
  constructorName?: string;
  /** The name under which running code can read the documentation strings. */
  documentationName?: string;
  /** Where a file's code starts and ends, if a comment cannot stand at both of its ends. Undefined if it holds no code. */
  codeSpan?(text: string): { start: number; end: number } | undefined;
  /** Matches text that a tool obeys even inside a comment. */
  commentDirectives?: RegExp;
  /** Matches the end of the path of a file that a tool wrote. */
  generatedFiles?: RegExp;
  /** Matches the end of the path of a file that declares types, and holds nothing that runs. */
  typeFiles?: RegExp;
  /** Matches the whole name of a file that lists dependencies, and is neither a manifest nor a lockfile. */
  dependencyLists?: RegExp;
  /** Matches the whole name of a file that sets up a compiler or a linter. */
  compilerSettings?: RegExp;
  /** Any source file may hold tests beside its code. */
  hasInlineTests?: boolean;
  suppressions?: Suppression[];
  testLines?: TestLines;
  testSettings?: TestSettings;
  /** For a model that writes a test: what to use in a project without tests, and a rule that always holds. */
  testAdvice?: { first: string; rule?: string };
}
