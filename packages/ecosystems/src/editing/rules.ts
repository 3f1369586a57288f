import type { Edit } from "../contract/editing.ts";
import type { ParsedFile, SyntaxNode } from "../contract/syntax.ts";
import type { MaybeNode } from "./nodes.ts";

// The files in this folder walk a syntax tree in the same way for every language. These rules are what a language
// tells them about its own tree.

type Test = (node: MaybeNode) => boolean;

/** A test, or a group of tests. */
export interface TestDeclaration {
  /** It is absent where only a run can tell it. */
  title?: string;
  isGroup: boolean;
  /** The node that holds the title, if that is a string. */
  titleNode?: SyntaxNode;
}

/** Other text for a node. `at` is the part of the node that changes. */
export interface Variant {
  operator: string;
  node: SyntaxNode;
  at?: SyntaxNode;
  replacement: string;
}

export type Operator = (node: SyntaxNode) => Variant[];

/** What every walk needs to know. */
export interface Structure {
  isStatement(node: SyntaxNode): boolean;
  isFunction: Test;
  isClass: Test;
  isNumber: Test;
  isArgumentList: Test;
  /** The words for false and true. */
  booleans: [string, string];
  /** What a call calls. It is absent for any other node. */
  calleeOf(node: SyntaxNode): MaybeNode;
  /** The two sides of a node that gives a variable its value. */
  bindingOf(node: SyntaxNode): { target: MaybeNode; value: MaybeNode } | undefined;
  /** The test that a statement declares. */
  declarationOf(statement: SyntaxNode): TestDeclaration | undefined;
  /** Counts the errors that the parser lets pass. */
  hiddenFaults?(root: SyntaxNode): number;
}

export interface MutationRules {
  operators: Operator[];
  /** Whether a node is a type, an import or the like. */
  holdsNoLogic(node: SyntaxNode): boolean;
  /** Matches the start of a call that logs a message or makes an error. */
  message: RegExp;
  /** Whether a node chooses one of two values by a condition. */
  isChoice: Test;
}

export interface CutRules {
  /** The kinds of node that mention a name. */
  nameKinds(path: string): string[];
  /** The names that a statement, or an item of an import, brings into scope. */
  namesBoundBy(node: SyntaxNode): string[];
  /** Whether a mention of a name declares that name anew. */
  rebinds?(mention: SyntaxNode): boolean;
  /** Whether a node can be left out of a list with commas. */
  isItem(node: SyntaxNode): boolean;
  /** Whether a value can be put into any expression without brackets. */
  needsNoBrackets: Test;
  /** Whether a value must stay in its variable. */
  staysInPlace?(value: SyntaxNode): boolean;
  namesModule?(literal: SyntaxNode): boolean;
}

export interface LiteralRules {
  /** Matches what is called, if it belongs to the test framework. */
  framework: RegExp;
  /** Whether the text of an assertion asks for equality and for nothing looser. */
  demandsEquality(assertion: string): boolean;
  /** Whether a node tests the literal inside it for equality. */
  compares(node: SyntaxNode, literal: SyntaxNode): boolean;
}

export interface ShapeRules {
  /** For each kind of node that declares names, the field that holds them. */
  bindingFields: Record<string, string>;
  isParameterList: Test;
  /** Whether a node is a part of another value, so that assigning to it declares nothing. */
  isPart?: Test;
  /** Whether a name is that of a member or of a keyword argument, and so no variable. */
  isMember?(name: SyntaxNode): boolean;
  /** Whether a node only wraps what is inside it. */
  isWrapper: Test;
  /** Keywords that make no difference, each with the one that stands for it. */
  synonyms?: Map<string, string>;
}

/** `Code.stackProbe` and `Code.inputProbes` say what these must print. */
export interface Probes {
  stack(statement: SyntaxNode): Edit[];
  inputs(routine: SyntaxNode, body: SyntaxNode): Edit[];
}

export interface Rules extends Structure {
  mutations: MutationRules;
  cuts: CutRules;
  literals: LiteralRules;
  shape: ShapeRules;
  probes: Probes;
}

export interface FileWithRules extends ParsedFile {
  rules: Rules;
}
