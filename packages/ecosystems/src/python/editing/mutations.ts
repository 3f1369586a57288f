import type { SyntaxNode } from "../../contract/syntax.ts";
import { type MaybeNode, ofKind } from "../../editing/nodes.ts";
import * as make from "../../editing/operators.ts";
import type { MutationRules, Operator } from "../../editing/rules.ts";
import { kindOf } from "../../syntax/nodes.ts";
import { targetOf } from "./cuts.ts";
import { structure } from "./structure.ts";

const isString = ofKind("string concatenated_string");
const hasCondition = ofKind("if_statement elif_clause while_statement");

function conditionOf(node: SyntaxNode): MaybeNode {
  if (kindOf(node) === "conditional_expression") return node.namedChildren()[1];
  if (kindOf(node) === "if_clause") return node.namedChildren()[0];
  return hasCondition(node) ? make.withoutBrackets(node.field("condition")) : undefined;
}

/** A fix often copies or merges by unpacking, and then there is little else to mutate. */
const emptyUnpacking: Operator = (node) => {
  const empty = { list_splat: "[]", dictionary_splat: "{}" }[kindOf(node)];
  return empty ? make.variants("SpreadRemoval", node.namedChildren()[0], empty) : [];
};

const isSimpleStatement = ofKind(
  "expression_statement raise_statement break_statement continue_statement delete_statement",
);
/** Without the assignment that binds a name, any test at all fails. */
const isRemovable = (node: MaybeNode) => !!node && isSimpleStatement(node) && !targetOf(node);

export const mutations: MutationRules = {
  operators: [
    make.forceConditions(structure, conditionOf),
    make.swapSymbols(ofKind("binary_operator comparison_operator boolean_operator augmented_assignment"), isString, {
      EqualityOperator: `${make.comparisons}, is ~ is not, in ~ not in`,
      LogicalOperator: "and ~ or",
      ArithmeticOperator: `${make.arithmetic}, // -> *`,
      AssignmentOperator: make.assignments,
    }),
    make.dropPrefixes(ofKind("unary_operator not_operator"), "not"),
    make.changeCalls({
      kind: "call",
      memberField: "attribute",
      swaps: "startswith ~ endswith, any ~ all, min ~ max, floor ~ ceil, lower ~ upper, lstrip ~ rstrip",
      copies: /^(?:strip|trim|slice|substring|filter|sort|reverse|replace|copy|clone)$/,
    }),
    make.emptyCollections({
      list: ["ArrayDeclaration", "[]"],
      tuple: ["ArrayDeclaration", "()"],
      dictionary: ["ObjectLiteral", "{}"],
    }),
    make.changeValues(structure),
    make.changeStrings(isString, /^b/i),
    emptyUnpacking,
    make.dropStatements(structure, { nothing: "pass", noValue: "None" }, isRemovable),
  ],
  holdsNoLogic: ofKind(
    "comment type type_alias_statement import_statement import_from_statement future_import_statement",
  ),
  message: /^(?:(?:console|log(?:ger|ging)?|warnings)\.\w+|print|debug|\w*(?:Error|Exception))\(/,
  isChoice: ofKind("conditional_expression"),
};
