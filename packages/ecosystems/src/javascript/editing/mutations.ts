import type { SyntaxNode } from "../../contract/syntax.ts";
import { ofKind } from "../../editing/nodes.ts";
import * as make from "../../editing/operators.ts";
import type { MutationRules, Operator } from "../../editing/rules.ts";
import { kindOf } from "../../syntax/nodes.ts";
import { isString, loadsModule, structure } from "./structure.ts";

const hasCondition = ofKind("if_statement ternary_expression while_statement");

const dropOptional: Operator = (node) => {
  const at = node.children().find(ofKind("optional_chain ?."));
  const isLink = at?.isNamed() || kindOf(node) === "call_expression";
  const plain = kindOf(node) === "member_expression" ? "." : "";
  return at && isLink ? [make.withPart("OptionalChaining", node, at, plain)] : [];
};

/** A fix often copies or merges with a spread, and then there is little else to mutate. */
const emptySpread: Operator = (node) => {
  if (kindOf(node) !== "spread_element") return [];
  const isMapping = ["object", "jsx_expression"].includes(kindOf(node.parent()));
  return make.variants("SpreadRemoval", node.namedChildren()[0], isMapping ? "{}" : "[]");
};

const neverRuns =
  /^(?:comment|type_(?:annotation|arguments|parameters|alias_declaration)|\w+_type|(?:interface|ambient)_declaration|import_statement)$/;

function holdsNoLogic(node: SyntaxNode): boolean {
  const kind = kindOf(node);
  if (kind === "export_statement") return node.field("source") !== null;
  return neverRuns.test(kind) || (kind === "call_expression" && loadsModule(node.text()));
}

export const mutations: MutationRules = {
  operators: [
    make.forceConditions(structure, (node) =>
      hasCondition(node) ? make.withoutBrackets(node.field("condition")) : null,
    ),
    make.swapSymbols(ofKind("binary_expression augmented_assignment_expression update_expression"), isString, {
      EqualityOperator: `${make.comparisons}, === ~ !==`,
      LogicalOperator: "&& ~ ||, ?? -> &&",
      ArithmeticOperator: make.arithmetic,
      AssignmentOperator: `${make.assignments}, &&= ~ ||=, ??= -> &&=`,
      UpdateOperator: "++ ~ --",
    }),
    make.dropPrefixes(ofKind("unary_expression"), "!"),
    make.changeCalls({
      kind: "call_expression",
      memberField: "property",
      swaps:
        "startsWith ~ endsWith, some ~ every, any ~ all, min ~ max, floor ~ ceil, toLowerCase ~ toUpperCase, " +
        "trimStart ~ trimEnd, indexOf ~ lastIndexOf, find ~ findLast",
      copies: /^(?:trim|strip|slice|substring|filter|sort|toSorted|reverse|replace|replaceAll|copy|clone)$/,
    }),
    dropOptional,
    make.emptyCollections({ array: ["ArrayDeclaration", "[]"], object: ["ObjectLiteral", "{}"] }),
    make.changeValues(structure),
    make.changeStrings(isString),
    emptySpread,
    make.dropStatements(
      structure,
      { nothing: ";", noValue: "undefined" },
      ofKind("expression_statement throw_statement break_statement continue_statement"),
    ),
  ],
  holdsNoLogic,
  message: /^(?:(?:console|log(?:ger|ging)?|warnings)\.\w+|print|debug|new \w*Error|\w*(?:Error|Exception))\(/,
  isChoice: ofKind("ternary_expression"),
};
