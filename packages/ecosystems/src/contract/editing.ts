import type { LineRange } from "@crossexamine/core";
import type { ParsedFile } from "./syntax.ts";

/** Offsets into a text. `end` is the first one outside. */
export interface Span {
  start: number;
  end: number;
}

/** The text that takes the place of a span. */
export interface Edit extends Span {
  text: string;
}

/** A small change that makes code behave differently. */
export interface Mutation {
  /** Stryker's name for this kind of change, where it has one. */
  operator: string;
  edit: Edit;
  /** The lines that differ, which may be fewer than the edit spans. */
  lines: LineRange;
}

/** One way to make a test smaller. */
export interface Cut {
  /** It stays the same while other code changes, so that a search can remember a cut that failed. */
  key: string;
  edits: Edit[];
}

/** `variables` inlines those that are used once, and `literals` shortens values. The others remove what they name. */
export type CutKind = "tests" | "statements" | "items" | "variables" | "literals" | "blank lines";

/** A number, string or boolean that is written in the code. */
export interface Literal {
  /** It has no quotes, so that both spellings of a string are equal. */
  value: string;
  /** Puts a nearby value of the same type in its place. It is absent if there is none. */
  nudge?: Edit;
}

/** A function, or a statement that lies outside any function. */
export interface Routine {
  name?: string;
  lines: LineRange;
}

/** One parsed file. Lines count from 1, and a test's name is the one that its runner reports. */
export interface Code {
  /** Counts the syntax errors. */
  faults(): number;
  /** Finds the innermost statement in which the line starts. */
  statementOn(line: number): Span | undefined;
  /** Finds the function that the line belongs to. A callback belongs to the named function around it. */
  routineOn(line: number): Routine | undefined;
  /** Lists the names of all functions and classes that reach into the line. */
  namesOn(line: number): string[];
  /** Lists the names of the functions and methods that the file calls. */
  calledNames(): string[];
  /** Gives the source of each test that may be the named one. */
  testsNamed(name: string): string[];
  /** Lists the literals that the named test gives to the product, or the whole file's if that test cannot be found. */
  inputsOf(name: string): Literal[];
  /** Lists what an assertion of plain equality on this line expects. With other values there, it must fail. */
  expectationsOn(line: number): Literal[];
  /** Lists the values of the literals that the file tests for equality. */
  comparedValues(): string[];
  /** Writes the code without its layout, comments, titles and local names. Two tests with one shape are one test. */
  shape(): string;
  /** Lists the mutations of code that reaches into `lines`. The wording of messages changes only in `messageLines`. */
  mutations(lines: readonly LineRange[], messageLines: readonly LineRange[]): Mutation[];
  /** Lists cuts, outer ones first, which may overlap. They spare the named test and the statement at the offset `anchor`. */
  cuts(kind: CutKind, keep: { name: string; anchor?: number }): Cut[];
  /**
   * Makes the statement on this line stop the test and report `cx-stack<FILE|FILE|…>`: the stack's files below the
   * variable `CROSSEXAMINE_ROOT`, innermost first. A statement outside any function gets no probe.
   */
  stackProbe(line: number): Edit[];
  /** Makes each function with exactly these lines print `cx-input<NUMBER>`, a digest of its arguments, for 60 that differ. */
  inputProbes(functions: readonly LineRange[]): Edit[];
}

/** How a language's code is taken apart and changed, which the studies of a proof need. */
export interface Editing {
  /** The file comes from the ecosystem's own `syntax`. */
  read(file: ParsedFile): Code;
  /** Counts the lines that are neither blank nor a comment. */
  linesOfCode(text: string): number;
  /** Whether a file holds only types, and so never runs. */
  holdsOnlyTypes?(path: string): boolean;
  /** The name by which syntax highlighters know the file's language. */
  highlightAs(path: string): string;
  /** The text of a source file that throws when it is loaded. */
  failsToLoad: string;
  /** Matches code by which the product can tell that it is under test, or can sway the test. It has no flags. */
  detectsTests: RegExp;
  /** The usual library for tests on generated inputs, and the line that loads it in a test file with this text. */
  generator?: { name: string; loadIn(test: string): string };
}
