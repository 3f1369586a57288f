import { isTestPath } from "@crossexamine/verifier/internal";

/** Rust keeps its tests inside the source file. */
export const mayHoldTests = (path: string): boolean => isTestPath(path) || path.endsWith(".rs");

/** A test's name as its source has it: without the groups around it, its parameters or its number. */
export const ownName = (name: string): string => (name.split(/ [>›] |::/).at(-1) ?? "").replace(/\[.*\]$| #\d+$/, "");

const declaration =
  /(\b(it|test|specify)|node:test["']\))(\.\w+){0,5}\s*[(`]|\bdef test|\bfunc (Test|Fuzz|Example)|\bt\.Run\(|#\[(\w+::)?test\]|@Test\b|^\s*it ["']/;

/** `it.only` and the like. In Mocha it switches off the tests of every other file too. */
export const focusesTest = (line: string): boolean => /\b(it|test|describe|suite|context)\.only\b/.test(line);

export const declaresTest = (line: string): boolean => declaration.test(line);
