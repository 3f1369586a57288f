import { calleeOf, isCall } from "../seat/calls.ts";
import type { Edit } from "../shared/edits.ts";
import { descendants, isStatement, kindOf, type SyntaxNode, spanOf } from "../shared/syntax.ts";
import { declarationsIn, isPartOf } from "../shared/test-declarations.ts";

export const isLiteral = (node: SyntaxNode): boolean => /^(?:number|integer|float|string)$/.test(kindOf(node));
const isBoolean = (node: SyntaxNode) => /^(?:true|false)$/.test(kindOf(node));

/** Without quotes, so that both spellings of a string are one. */
export const plainText = (node: SyntaxNode): string => node.text().replace(/^\w*("""|'''|"|')(.*)\1$/s, "$2");

/** A value of the same kind close by. Of a string, the last letter or digit that is no part of an escape moves on. */
export function nudged(node: SyntaxNode): Edit | undefined {
  const old = node.text();
  const next = (character: string) =>
    ({ z: "y", Z: "Y", 9: "8" })[character] ?? String.fromCharCode(character.charCodeAt(0) + 1);
  const opposite = { true: "false", false: "true", True: "False", False: "True" }[old];
  const text =
    kindOf(node) === "string"
      ? old.replace(/(?<!\\)[a-z\d](?=[^a-z\d]*$)(?<=["'].*)/is, next)
      : (opposite ?? old.replace(/^\d{1,15}(?=\.|$)/, (whole) => String(Number(whole) + 1)));
  return text === old ? undefined : { ...spanOf(node), text };
}

const framework =
  /^(?:(?:t|self)\.)?(?:assert|expect\b|pytest\.|require$|import$|x?(?:it|test|describe|suite)\b)|\.should\b/;

/** The call to which a node is an argument, within its own statement. */
function receiverOf(node: SyntaxNode): SyntaxNode | undefined {
  const around = node.ancestors();
  const inStatement = around.slice(0, around.findIndex(isStatement));
  const list = inStatement.find((each) => /^argument(?:s|_list)$/.test(kindOf(each)))?.parent();
  return list && isCall(list) ? list : undefined;
}

function isPassedOn(node: SyntaxNode): boolean {
  const call = receiverOf(node);
  return call !== undefined && !framework.test(calleeOf(call));
}

/** Directly, or through the variable that it is put in. */
function isInput(literal: SyntaxNode, scope: SyntaxNode): boolean {
  if (receiverOf(literal)) return isPassedOn(literal);
  const holder = literal.ancestors().find((each) => /^(?:variable_declarator|assignment)$/.test(kindOf(each)));
  const name = (holder?.field("name") ?? holder?.field("left"))?.text();
  return [...descendants(scope)].some(
    (each) => kindOf(each) === "identifier" && each.text() === name && isPassedOn(each),
  );
}

/** The literals that the named test gives the product; those of the whole file if only a run can tell which test it is. */
export function inputsOf(root: SyntaxNode, name: string): SyntaxNode[] {
  const own = declarationsIn(root, () => false).findLast((each) => !each.isGroup && isPartOf(name, each));
  const scope = own?.node ?? root;
  return [...descendants(scope)].filter((node) => isLiteral(node) && isInput(node, scope));
}

const demandsEquality = /equal|toBe\(|==|\.same\(/i;
const isLoose = /\bnot\b|not_?[A-Z]|Not[A-Z]|!=|\bor\b|\|\|/;

/** What an assertion of plain equality expects. With other values in their place, it must fail. */
export function expectationsOf(statement: SyntaxNode): SyntaxNode[] {
  if (!demandsEquality.test(statement.text()) || isLoose.test(statement.text())) return [];
  const isMessage = (node: SyntaxNode) =>
    node.parent()?.id() === statement.id() || node.prevAll().filter((each) => each.isNamed()).length > 1;
  const expected = [...descendants(statement)].filter(
    (node) => (isLiteral(node) || isBoolean(node)) && !isPassedOn(node),
  );
  return expected.every(isMessage) ? [] : expected;
}
