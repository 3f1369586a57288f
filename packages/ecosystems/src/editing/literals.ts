import type { Literal } from "../contract/editing.ts";
import type { SyntaxNode } from "../contract/syntax.ts";
import { kindOf, spanOf } from "../syntax/nodes.ts";
import { descendants, ofKind } from "./nodes.ts";
import { nextValue } from "./operators.ts";
import { declarationsIn, isPartOf, statementOn } from "./outline.ts";
import type { FileWithRules, Rules } from "./rules.ts";

const isLiteral = (node: SyntaxNode, rules: Rules) => rules.isNumber(node) || kindOf(node) === "string";
const isBoolean = ofKind("true false");

const withoutQuotes = (node: SyntaxNode) => node.text().replace(/^\w*("""|'''|"|')(.*)\1$/s, "$2");

/** Changes the last letter or digit that is no part of an escape into its neighbour. */
const nextString = (text: string) =>
  text.replace(
    /(?<!\\)[a-z\d](?=[^a-z\d]*$)(?<=["'].*)/is,
    (last) => ({ z: "y", Z: "Y", 9: "8" })[last] ?? String.fromCharCode(last.charCodeAt(0) + 1),
  );

function literalOf(node: SyntaxNode, rules: Rules): Literal {
  const text = kindOf(node) === "string" ? nextString(node.text()) : nextValue(node.text(), rules);
  return { value: withoutQuotes(node), nudge: text === node.text() ? undefined : { ...spanOf(node), text } };
}

/** Names the function to which a node is an argument, within its own statement. */
function receiverOf(node: SyntaxNode, rules: Rules): string | undefined {
  const around = node.ancestors();
  const call = around.slice(0, around.findIndex(rules.isStatement)).find(rules.isArgumentList)?.parent();
  return call ? rules.calleeOf(call)?.text() : undefined;
}

function isPassedToProduct(node: SyntaxNode, rules: Rules): boolean {
  const receiver = receiverOf(node, rules);
  return receiver !== undefined && !rules.literals.framework.test(receiver);
}

/** Whether the product gets a literal, either directly or through the variable that holds it. */
function isInput(literal: SyntaxNode, scope: SyntaxNode, rules: Rules): boolean {
  if (receiverOf(literal, rules) !== undefined) return isPassedToProduct(literal, rules);
  const name = literal.ancestors().map(rules.bindingOf).find(Boolean)?.target?.text();
  return [...descendants(scope)].some(
    (each) => kindOf(each) === "identifier" && each.text() === name && isPassedToProduct(each, rules),
  );
}

export function inputsOf(file: FileWithRules, name: string): Literal[] {
  const { root, rules } = file;
  const own = declarationsIn(file, { subtests: true }).findLast((each) => !each.isGroup && isPartOf(name, each));
  const scope = own?.node ?? root;
  return [...descendants(scope)]
    .filter((node) => isLiteral(node, rules) && isInput(node, scope, rules))
    .map((node) => literalOf(node, rules));
}

export function expectationsOn(file: FileWithRules, line: number): Literal[] {
  const { rules } = file;
  const statement = statementOn(file, line);
  if (!statement || !rules.literals.demandsEquality(statement.text())) return [];
  // An assertion's own message stands directly in the statement, or is a third argument.
  const isMessage = (node: SyntaxNode) =>
    node.parent()?.id() === statement.id() || node.prevAll().filter((each) => each.isNamed()).length > 1;
  const expected = [...descendants(statement)].filter(
    (node) => (isLiteral(node, rules) || isBoolean(node)) && !isPassedToProduct(node, rules),
  );
  return expected.every(isMessage) ? [] : expected.map((node) => literalOf(node, rules));
}

export const comparedValues = ({ root, rules }: FileWithRules): string[] =>
  [...descendants(root)]
    .filter((node) => isLiteral(node, rules) && node.ancestors().some((each) => rules.literals.compares(each, node)))
    .map(withoutQuotes);
