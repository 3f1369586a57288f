import type { LineRange } from "@crossexamine/core";
import type { Mutation } from "../contract/editing.ts";
import type { SyntaxNode } from "../contract/syntax.ts";
import { kindOf, linesOf, spanOf } from "../syntax/nodes.ts";
import { descendants, isBareString, touches } from "./nodes.ts";
import type { FileWithRules, MutationRules, Variant } from "./rules.ts";

/** Whether no input can tell a change from the original. */
function isEquivalent({ operator, node, replacement }: Variant, { isChoice }: MutationRules): boolean {
  if (replacement === node.text()) return true;
  if (operator === "ArithmeticOperator")
    return /[-+] *0$|[*/] *1$/.test(node.text()) && /[-+] *0$|[*/] *1$/.test(replacement);
  // Where `a < b` chooses between a and b, it makes no difference which of two equal values is chosen.
  const choice = node.parent();
  if (!choice || !isChoice(choice)) return false;
  const textsIn = (nodes: SyntaxNode[]) => String(nodes.map((each) => each.text()).sort());
  const branches = choice.namedChildren().filter((child) => child.id() !== node.id());
  const movesBound = /[<>]/.test(replacement) && replacement.replace("=", "") === node.text().replace("=", "");
  return movesBound && textsIn(branches) === textsIn(node.namedChildren());
}

export function mutationsOf(
  { root, rules }: FileWithRules,
  lines: readonly LineRange[],
  messageLines: readonly LineRange[],
): Mutation[] {
  const { operators, holdsNoLogic, message } = rules.mutations;
  const isMessage = (node: SyntaxNode) =>
    (rules.calleeOf(node) || kindOf(node) === "expression_statement") && message.test(node.text());
  const enter = (node: SyntaxNode) =>
    touches(linesOf(node), lines) &&
    !isBareString(node) &&
    !holdsNoLogic(node) &&
    (touches(linesOf(node), messageLines) || !isMessage(node));
  return [...descendants(root, enter)]
    .flatMap((node) => operators.flatMap((operator) => operator(node)))
    .filter((variant) => !isEquivalent(variant, rules.mutations))
    .map(({ operator, node, at = node, replacement }) => ({
      operator,
      edit: { ...spanOf(node), text: replacement },
      lines: linesOf(at),
    }));
}
