import type { SgNode } from "@ast-grep/napi";
import type { LineRange } from "@crossexamine/core";
import type { ProjectFiles } from "./project.ts";

/** A node of ast-grep's tree. Its offsets index the text as a JavaScript string. */
export type SyntaxNode = SgNode;

/** What an `@ast-grep/lang-*` package exports. */
export interface GrammarLibrary {
  libraryPath: string;
  extensions: string[];
  languageSymbol?: string;
}

/** How a language is parsed. Nothing of it is loaded until a file has to be parsed. */
export interface SyntaxSupport {
  /** The grammars that are not built into ast-grep, by name. */
  grammars?: Record<string, () => Promise<{ default: GrammarLibrary }>>;
  load(): Promise<Syntax>;
}

export interface Import {
  /** As the file spells it. */
  module: string;
  /** How the path of the project's file would end, in the form that `moduleOf` gives. Absent for another's package. */
  path?: string;
  /** The names that it takes from the module, as the module spells them. */
  names?: string[];
  /** The importing file hands on all of the module's names as its own. */
  passesOnAll?: boolean;
  lines: LineRange;
}

export interface Declaration {
  name: string;
  /** A name that is given a function is a function. A `type` has no code of its own, as a `class` has. */
  kind: "function" | "class" | "type" | "value";
  /** From the line of its name to its last line. */
  lines: LineRange;
  /** A `member` belongs to a class or an object. */
  scope: "file" | "member" | "local";
  /** The language or its conventions keep the name from a package's users. */
  isPrivate: boolean;
  /** A keyword or a mark closes the member to other classes, in a language where its name does not show that. */
  isClosed?: boolean;
  /** The parameters that a caller may pass by name. */
  namedParameters?: string[];
}

/** What matters only in a language that finds names while it runs. In another, a missing name stops the build. */
export interface NameLookup {
  /** The names that a module offers to those that import it. Where it matters, also with an arity, as `total/2`. */
  exports(file: ParsedFile): string[];
  /** The names of what a module offers as a whole, which those that import it need not use. */
  defaultExports?(file: ParsedFile): string[];
  /** The members that the language gives its values, or calls by itself. */
  isBuiltIn(member: string): boolean;
  /** Matches code that reaches a name without spelling it. */
  computedName: RegExp;
  /** Whether the files reach this name only by spelling it, so that they behave the same once it is replaced. */
  canRename(name: string, files: readonly ParsedFile[]): boolean;
}

/** The questions that a language answers about a parsed file. */
export interface Syntax {
  /** The name of a grammar: one of `grammars`, or one that is built into ast-grep. Undefined if this file has none. */
  grammarOf(path: string): string | undefined;
  /** The kinds of the nodes that are comments. Each of the language's grammars must know every kind. */
  comments: string[];
  /** The kinds of the nodes that are strings, or the text in them. */
  strings: string[];
  /** The strings that serve as documentation. */
  documentation?(file: ParsedFile): SyntaxNode[];
  imports(file: ParsedFile): Import[];
  /** In the order of the file, so that an outer one comes before those inside it. */
  declarations(file: ParsedFile): Declaration[];
  /** The lines that count as run when the file is loaded, although they only name a function or an export. */
  namingLines?(file: ParsedFile): number[];
  lookup?: NameLookup;
  /** The names that a project hands to its users by its entry points. Only files that `mayOffer` count as such. */
  offeredNames?(project: ProjectFiles, parse: Parser, mayOffer: (path: string) => boolean): Promise<string[]>;
}

/** A file with its tree. Each answer is worked out when it is first asked for. */
export interface ParsedFile {
  path: string;
  text: string;
  root: SyntaxNode;
  syntax: Syntax;
  imports(): Import[];
  declarations(): Declaration[];
  /** Undefined in a language that does not find names while it runs. */
  exports(): string[] | undefined;
  /** The text with spaces in place of these parts. Everything else keeps its line and its column. */
  without(...parts: ("comments" | "documentation" | "strings")[]): string;
}

/** Undefined means unknown: the file's language has no grammar, it could not be loaded, or the text is too hard to parse. */
export type Parser = (path: string, text: string) => ParsedFile | undefined;
