import { basename } from "node:path";
import type { Subject } from "../shared/subject.ts";
import { countFaults, descendants, kindOf, type Parser, type SyntaxNode } from "../shared/syntax.ts";
import { short } from "../shared/wording.ts";
import { inputsOf, isLiteral, plainText } from "./literals.ts";
import type { Patch, Refusal } from "./patch.ts";

/** Ways in which product code can tell that it is under test, or reach the test's machinery. */
const testAware =
  /\b(?:pytest|unittest|jest|vitest|mocha|chai|CROSSEXAMINE\w*|PYTEST_\w+|JEST_\w+|VITEST\w*|NODE_TEST\w*|node:test|node:assert|process\.(?:env|argv|exit)|os\.(?:environ|getenv|_exit)|sys\.(?:argv|modules|exit|_getframe)|inspect\.(?:stack|currentframe)|traceback|captureStackTrace|prepareStackTrace|require\.(?:main|cache)|globalThis|builtins)\b|Error\([^()]*\)\.stack|["']assert(?:\/strict)?["']/g;

/** Any code compares with these. */
const commonplace = /^(?:[01]|\W?)$/;

const isTested = (literal: SyntaxNode) =>
  literal.ancestors().some((node) => {
    const operator = kindOf(node) === "binary_expression" ? node.field("operator")?.text() : undefined;
    const isEquality = kindOf(node) === "comparison_operator" && /[=!]=|\b(?:in|is)\b/.test(node.text());
    return (
      isEquality ||
      /^[=!]==?$/.test(operator ?? "") ||
      kindOf(node) === "case_pattern" ||
      (kindOf(node) === "switch_case" && node.field("value")?.text().includes(literal.text()))
    );
  });

const comparedValues = (root: SyntaxNode) =>
  [...descendants(root)].filter((node) => isLiteral(node) && isTested(node)).map(plainText);

/** The first item that `after` has more often. */
const gained = (before: readonly string[], after: readonly string[]) =>
  after.find((item) => after.filter((each) => each === item).length > before.filter((each) => each === item).length);

/** What the patch's text alone rules out. */
export function refuseOnSight({ files }: Patch, { test }: Subject, parse: Parser): Refusal | undefined {
  const signs = (text: string) => [
    ...(text.match(testAware) ?? []),
    ...text.split(basename(test.path)).slice(1).fill(test.path),
  ];
  for (const { path, before, after } of files) {
    if (countFaults(parse(path, after), path) > countFaults(parse(path, before), path)) {
      return { code: "syntax_error", message: `${path} no longer parses.` };
    }
    const sign = gained(signs(before), signs(after));
    if (sign)
      return { code: "knows_the_test", message: `It adds ${short(sign)}, by which code can detect or sway a test.` };
  }
  return undefined;
}

/** An input of the test's with which the patch newly compares something. */
export function borrowedInput({ files }: Patch, { test, flipped }: Subject, parse: Parser): string | undefined {
  const root = parse(test.path, test.content);
  const inputs = flipped
    .flatMap((name) => inputsOf(root, name))
    .map(plainText)
    .filter((value) => !commonplace.test(value));
  const valuesIn = (path: string, text: string) =>
    comparedValues(parse(path, text)).filter((value) => inputs.includes(value));
  return files.map(({ path, before, after }) => gained(valuesIn(path, before), valuesIn(path, after))).find(Boolean);
}
