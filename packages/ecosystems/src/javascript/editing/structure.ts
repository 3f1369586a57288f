import type { SyntaxNode } from "../../contract/syntax.ts";
import { ofKind } from "../../editing/nodes.ts";
import type { LiteralRules, ShapeRules, Structure, TestDeclaration } from "../../editing/rules.ts";
import { kindOf } from "../../syntax/nodes.ts";

const declaringCall = /^(?:t\.)?[xf]?(it|test|specify|describe|context|suite)\b/;

function declarationOf(statement: SyntaxNode): TestDeclaration | undefined {
  const [call] = kindOf(statement) === "expression_statement" ? statement.namedChildren() : [];
  const word = kindOf(call) === "call_expression" ? declaringCall.exec(statement.text())?.[1] : undefined;
  if (!word) return undefined;
  const first = call?.field("arguments")?.namedChildren()[0];
  return {
    title: /^(["'`])([^%$\\]*)\1$/.exec(first?.text() ?? "")?.[2],
    titleNode: isString(first) ? first : undefined,
    isGroup: /describe|context|suite/.test(word),
  };
}

export const isString = ofKind("string template_string");
export const loadsModule = (code: string): boolean => /^(?:require|import)\(/.test(code);

const isStatementList = ofKind("program statement_block class_body");
const isCall = ofKind("call_expression new_expression");

export const structure: Structure = {
  isStatement: (node) => isStatementList(node.parent()),
  isFunction: ofKind(
    "function_declaration generator_function_declaration function_expression arrow_function method_definition",
  ),
  isClass: ofKind("class class_declaration"),
  isNumber: ofKind("number"),
  isArgumentList: ofKind("arguments"),
  booleans: ["false", "true"],
  calleeOf: (node) => (isCall(node) ? (node.field("function") ?? node.field("constructor")) : undefined),
  bindingOf: (node) =>
    kindOf(node) === "variable_declarator" ? { target: node.field("name"), value: node.field("value") } : undefined,
  declarationOf,
};

export const literals: LiteralRules = {
  framework: /^(?:t\.)?(?:assert|expect\b|require$|import$|x?(?:it|test|describe|suite)\b)|\.should\b/,
  demandsEquality: (assertion) =>
    /equal|toBe\(|==|\.same\(/i.test(assertion) && !/\bnot\b|[Nn]ot[A-Z]|!=|\bor\b|\|\|/.test(assertion),
  compares: (node, literal) =>
    kindOf(node) === "binary_expression"
      ? /^[=!]==?$/.test(node.field("operator")?.text() ?? "")
      : kindOf(node) === "switch_case" && !!node.field("value")?.text().includes(literal.text()),
};

export const shape: ShapeRules = {
  bindingFields: {
    variable_declarator: "name",
    function_declaration: "name",
    class_declaration: "name",
    for_in_statement: "left",
    arrow_function: "parameter",
    catch_clause: "parameter",
  },
  isParameterList: ofKind("formal_parameters"),
  isWrapper: ofKind("parenthesized_expression formal_parameters"),
  synonyms: new Map([
    ["let", "const"],
    ["var", "const"],
  ]),
};
