import type { SyntaxNode } from "../../contract/syntax.ts";
import { ofKind } from "../../editing/nodes.ts";
import type { LiteralRules, ShapeRules, Structure, TestDeclaration } from "../../editing/rules.ts";
import { kindOf } from "../../syntax/nodes.ts";

export const withoutDecorators = (node: SyntaxNode): SyntaxNode => node.field("definition") ?? node;

function declarationOf(statement: SyntaxNode): TestDeclaration | undefined {
  const definition = withoutDecorators(statement);
  const title = definition.field("name")?.text() ?? "";
  if (kindOf(definition) === "function_definition" && title.startsWith("test")) return { title, isGroup: false };
  const holdsTests = kindOf(definition) === "class_definition" && /\bdef test/.test(definition.text());
  return holdsTests ? { title, isGroup: true } : undefined;
}

const isStatementList = ofKind("module block");

export const structure: Structure = {
  isStatement: (node) => isStatementList(node.parent()),
  isFunction: ofKind("function_definition"),
  isClass: ofKind("class_definition"),
  isNumber: ofKind("integer float"),
  isArgumentList: ofKind("argument_list"),
  booleans: ["False", "True"],
  calleeOf: (node) => (kindOf(node) === "call" ? node.field("function") : undefined),
  bindingOf: (node) =>
    kindOf(node) === "assignment" ? { target: node.field("left"), value: node.field("right") } : undefined,
  declarationOf,
  // The grammar lets an empty block pass, and Python does not.
  hiddenFaults: (root) =>
    root.findAll({ rule: { kind: "block" } }).filter((block) => block.namedChildren().every(ofKind("comment"))).length,
};

export const literals: LiteralRules = {
  framework: /^(?:self\.)?(?:assert|expect\b|pytest\.|test\b)|\.should\b/,
  demandsEquality: (assertion) =>
    /equal|==/i.test(assertion) && !/\bnot\b|not_?[A-Z]|Not[A-Z]|!=|\bor\b/.test(assertion),
  compares: (node) =>
    kindOf(node) === "case_pattern" ||
    (kindOf(node) === "comparison_operator" && /[=!]=|\b(?:in|is)\b/.test(node.text())),
};

export const shape: ShapeRules = {
  bindingFields: {
    function_definition: "name",
    class_definition: "name",
    assignment: "left",
    for_statement: "left",
    for_in_clause: "left",
    as_pattern: "alias",
  },
  isParameterList: ofKind("parameters lambda_parameters"),
  isPart: ofKind("attribute subscript"),
  isMember(name) {
    const parent = name.parent();
    return parent?.field(kindOf(parent) === "keyword_argument" ? "name" : "attribute")?.id() === name.id();
  },
  isWrapper: ofKind("parenthesized_expression"),
};
