import type { Code } from "../contract/editing.ts";
import { linesOf, nodesOf, spanOf } from "../syntax/nodes.ts";
import { cutsOf } from "./cuts.ts";
import { comparedValues, expectationsOn, inputsOf } from "./literals.ts";
import { mutationsOf } from "./mutations.ts";
import { descendants, nodesOn } from "./nodes.ts";
import { declarationsIn, isPartOf, nameOf, routineOn, statementOn } from "./outline.ts";
import type { FileWithRules } from "./rules.ts";
import { shapeOf } from "./shape.ts";

/** Answers the contract's questions from a syntax tree and its language's rules. */
export function codeOf(file: FileWithRules): Code {
  const { root, rules } = file;
  return {
    faults: () => nodesOf(root, ["ERROR"]).length + (rules.hiddenFaults?.(root) ?? 0),
    statementOn(line) {
      const statement = statementOn(file, line);
      return statement && spanOf(statement);
    },
    routineOn: (line) => routineOn(file, line),
    namesOn: (line) =>
      nodesOn(root, line)
        .filter((node) => rules.isFunction(node) || rules.isClass(node))
        .flatMap((node) => nameOf(node) ?? []),
    calledNames: () =>
      [...descendants(root)].flatMap((node) => /(?<![\w$])[\w$]+$/.exec(rules.calleeOf(node)?.text() ?? "") ?? []),
    testsNamed: (name) =>
      declarationsIn(file)
        .filter((each) => !each.isGroup && isPartOf(name, each))
        .map(({ node }) => node.text()),
    inputsOf: (name) => inputsOf(file, name),
    expectationsOn: (line) => expectationsOn(file, line),
    comparedValues: () => comparedValues(file),
    shape: () => shapeOf(file),
    mutations: (lines, messageLines) => mutationsOf(file, lines, messageLines),
    cuts: (kind, keep) => cutsOf(file, kind, keep),
    stackProbe(line) {
      const statement = statementOn(file, line);
      return statement?.ancestors().some(rules.isFunction) ? rules.probes.stack(statement) : [];
    },
    inputProbes: (functions) =>
      [...descendants(root)]
        .filter((node) => rules.isFunction(node) && functions.some((lines) => String(lines) === String(linesOf(node))))
        .flatMap((node) => {
          const body = node.field("body");
          return body ? rules.probes.inputs(node, body) : [];
        }),
  };
}

/** Counts the lines that `notCode` does not match. */
export const countLines = (text: string, notCode: RegExp): number =>
  text.split("\n").filter((line) => !notCode.test(line)).length;
