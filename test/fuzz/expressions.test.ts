import { analyse } from "scslre";
import { expect, test } from "vitest";
import { allExpressions } from "./expressions.ts";

// The analyser finds what one repeated character can do. Longer repetitions are tried in long-input.test.ts.

/** Here a cap keeps polynomial backtracking short, so only exponential backtracking is a fault. */
const capped = {
  "packages/claims/src/": "sentences of at most 1,000 characters",
  "packages/ecosystems/src/output/": "lines of at most 1,000 characters",
};

/** Each ecosystem's readers get the same lines. */
const outputReader = /^packages\/ecosystems\/src\/\w+\/output[/.]/;

/** The places within those that see a text before it is cut. */
const beforeTheCap = /\/(?:blocks|statements|topics|cues|lines)\.ts$/;

/** Single expressions that backtrack polynomially, by the start of their source, with what bounds their input. */
const excused = {
  [/\[.*\]$| #\d+$/.source]: "the name of one test",
  [/^([("']*)/.source]: "a word of at most 1,000 characters",
  [/^(.*?)[-_/@]?v?/.source]: "the name of a tag",
  [/(["'`]).*?\1|[[{(]/.source]: "one line of an error, of at most 1,000 characters",
};

const faultsOf = ({ source, flags, isPart }) =>
  // Where a part may start is decided by the whole.
  analyse({ source, flags }, { reportTypes: { Move: !isPart } }).reports;

const expressions = await allExpressions();
const flagged = expressions
  .map((each) => ({ ...each, faults: faultsOf(each) }))
  .filter(({ faults }) => faults.length > 0);

const describe = ({ file, source, faults: [{ type, character }] }) =>
  `${file}: /${source.slice(0, 120)}/ (${type}, on a run of ${JSON.stringify(character.pick)})`;
const isCapped = ({ file }) =>
  (outputReader.test(file) || Object.keys(capped).some((folder) => file.startsWith(folder))) &&
  !beforeTheCap.test(file);
const isExcused = ({ source }) => Object.keys(excused).some((start) => source.startsWith(start));

test("literals, composed expressions and templates are all found", () => {
  const sourcesIn = (name) => expressions.filter(({ file }) => file.endsWith(name)).map(({ source }) => source);
  expect(sourcesIn("supervisor/src/agents/claude.ts")).not.toEqual([]);
  expect(sourcesIn("council/src/blind.ts").join()).toMatch(/Speaking as.*Claude/);
  expect(sourcesIn("vocabulary/cues.ts").join()).toContain("committed|pushed");
  expect(sourcesIn("nominator/src/prompts/quoted.ts").join()).toContain("word");
});

test.each([/^(?:a+)*$/, /\s+$/, /^\s*#/m, /^a *(.*)$/])("the analyser objects to %s", ({ source, flags }) => {
  expect(faultsOf({ source, flags })).not.toEqual([]);
});

test("no expression backtracks exponentially", () => {
  expect(flagged.filter(({ faults }) => faults.some(({ exponential }) => exponential)).map(describe)).toEqual([]);
});

test("no expression backtracks polynomially on text of any length", () => {
  const remedy = "Bound the quantifier, or let a run match only from its start, as in /(?<!x)x+$/";
  expect(flagged.filter((each) => !isCapped(each) && !isExcused(each)).map(describe), remedy).toEqual([]);
});

test("every excuse is still needed", () => {
  expect(Object.keys(excused).filter((start) => !flagged.some(({ source }) => source.startsWith(start)))).toEqual([]);
});
