import { isFunction, isStatement, kindOf, type SyntaxNode, spanOf } from "../shared/syntax.ts";

/** Other text for a node. `at` is the part of it that changes. */
export interface Variant {
  /** Stryker's name for it, where it has one. */
  operator: string;
  node: SyntaxNode;
  at?: SyntaxNode;
  replacement: string;
}

type Operator = (node: SyntaxNode, python: boolean) => Variant[];

const variants = (operator: string, node: SyntaxNode | null | undefined, ...replacements: string[]): Variant[] =>
  node ? replacements.map((replacement) => ({ operator, node, replacement })) : [];

function withPart(operator: string, node: SyntaxNode, at: SyntaxNode, text: string): Variant {
  const [whole, part, source] = [spanOf(node), spanOf(at), node.text()];
  const replacement = source.slice(0, part.start - whole.start) + text + source.slice(part.end - whole.start);
  return { operator, node, at, replacement };
}

/** Each word of a pair stands in for the other. */
const bothWays = (pairs: string) =>
  pairs.split(", ").flatMap((pair) => [pair.split(" ~ "), pair.split(" ~ ").toReversed()]);

const symbolSwaps: Record<string, string[][]> = {
  EqualityOperator: bothWays("< ~ <=, > ~ >=, < ~ >=, > ~ <=, == ~ !=, === ~ !==, is ~ is not, in ~ not in"),
  LogicalOperator: [...bothWays("&& ~ ||, and ~ or"), ["??", "&&"]],
  ArithmeticOperator: [...bothWays("+ ~ -, * ~ /, & ~ |, << ~ >>"), ["%", "*"], ["//", "*"], ["**", "*"]],
  AssignmentOperator: [...bothWays("+= ~ -=, *= ~ /=, &&= ~ ||=, &= ~ |="), ["??=", "&&="]],
  UpdateOperator: bothWays("++ ~ --"),
};
const withOperator = /^(?:binary_|comparison_operator|boolean_operator|augmented_assignment|update_expression)/;
const isString = (node: SyntaxNode | null) => /^(?:template_|concatenated_)?string$/.test(kindOf(node));

const swapSymbol: Operator = (node, python) => {
  if (!withOperator.test(kindOf(node))) return [];
  const joinsText = node.namedChildren().some(isString);
  const symbols = node.children().filter((child) => !child.isNamed());
  return Object.entries(symbolSwaps)
    .filter(([operator]) => !(joinsText && /Arithmetic|Assignment/.test(operator)))
    .flatMap(([operator, swaps]) =>
      symbols.flatMap((symbol) =>
        swaps
          .filter(([from]) => from === kindOf(symbol) && (python || from !== "in"))
          .map(([, to = ""]) => withPart(operator, node, symbol, to)),
      ),
    );
};

const nameSwaps = bothWays(
  "startsWith ~ endsWith, startswith ~ endswith, some ~ every, any ~ all, min ~ max, floor ~ ceil, lower ~ upper, " +
    "toLowerCase ~ toUpperCase, trimStart ~ trimEnd, lstrip ~ rstrip, indexOf ~ lastIndexOf, find ~ findLast",
);
/** These return a changed copy of their receiver, which can then stand in for the call. */
const refining = /^(?:trim|strip|slice|substring|filter|sort|toSorted|reverse|replace|replaceAll|copy|clone)$/;

const changeCall: Operator = (node, python) => {
  const callee = /^call(?:_expression)?$/.test(kindOf(node)) ? node.field("function") : null;
  const name = callee?.field(python ? "attribute" : "property") ?? callee;
  if (!name) return [];
  const receiver = callee?.field("object");
  const swaps = nameSwaps.filter(([from]) => from === name.text() && !(python && from === "find"));
  return [
    ...swaps.map(([, to = ""]) => withPart("MethodExpression", node, name, to)),
    ...(receiver && refining.test(name.text())
      ? [{ operator: "MethodExpression", node, at: name, replacement: receiver.text() }]
      : []),
  ];
};

function conditionOf(node: SyntaxNode): SyntaxNode | null | undefined {
  const kind = kindOf(node);
  if (kind === "conditional_expression") return node.namedChildren()[1];
  if (kind === "if_clause") return node.namedChildren()[0];
  if (!/^(?:if_statement|elif_clause|ternary_expression|while_statement)$/.test(kind)) return undefined;
  const condition = node.field("condition");
  return kindOf(condition) === "parenthesized_expression" ? condition?.namedChildren()[0] : condition;
}

const forceCondition: Operator = (node, python) => {
  const values = python ? ["False", "True"] : ["false", "true"];
  // A loop that never ends shows nothing.
  const wanted = kindOf(node) === "while_statement" ? values.slice(0, 1) : values;
  return variants("ConditionalExpression", conditionOf(node), ...wanted);
};

const dropPrefix: Operator = (node) => {
  const [symbol, operand] = /^(?:unary_|not_operator)/.test(kindOf(node)) ? node.children() : [];
  if (!operand || !/^(?:!|not|-|~)$/.test(kindOf(symbol))) return [];
  return variants(/[-~]/.test(kindOf(symbol)) ? "UnaryOperator" : "BooleanLiteral", node, operand.text());
};

const dropOptional: Operator = (node) => {
  const at = node.children().find((child) => kindOf(child) === "optional_chain" || kindOf(child) === "?.");
  const isLink = at?.isNamed() || kindOf(node) === "call_expression";
  return at && isLink ? [withPart("OptionalChaining", node, at, kindOf(node) === "member_expression" ? "." : "")] : [];
};

const opposites: Record<string, string> = { true: "false", false: "true", True: "False", False: "True" };
const emptied: Record<string, [string, string]> = {
  array: ["ArrayDeclaration", "[]"],
  list: ["ArrayDeclaration", "[]"],
  tuple: ["ArrayDeclaration", "()"],
  object: ["ObjectLiteral", "{}"],
  dictionary: ["ObjectLiteral", "{}"],
};

const changeLiteral: Operator = (node) => {
  const [kind, text] = [kindOf(node), node.isLeaf() ? node.text() : ""];
  const empty = emptied[kind];
  if (empty) return node.namedChildren().length > 0 ? variants(empty[0], node, empty[1]) : [];
  if (kind === "true" || kind === "false") return variants("BooleanLiteral", node, opposites[text] ?? text);
  if (/^(?:number|integer|float)$/.test(kind) && /^\d{1,15}(?:\.\d+)?$/.test(text))
    return variants(
      "NumberLiteral",
      node,
      text.replace(/^\d+/, (whole) => String(Number(whole) + 1)),
    );
  const [, bytes = "", content] =
    /^(b?)[a-z]*["'`]{1,6}([\s\S]*?)["'`]{0,6}$/i.exec(isString(node) ? node.text() : "") ?? [];
  return content === undefined ? [] : variants("StringLiteral", node, `${bytes}"${content ? "" : "mutant"}"`);
};

/** A fix often copies or merges with a spread, and then there is little else to mutate. */
const emptySpread: Operator = (node, python) => {
  const kind = kindOf(node);
  if (!/^(?:spread_element|list_splat|dictionary_splat)$/.test(kind)) return [];
  const isMapping = python ? kind === "dictionary_splat" : /^(?:object|jsx_expression)$/.test(kindOf(node.parent()));
  return variants("SpreadRemoval", node.namedChildren()[0], isMapping ? "{}" : "[]");
};

const removable = /^(?:expression|throw|raise|break|continue|delete)_statement$/;

const dropStatement: Operator = (node, python) => {
  const [nothing, noValue] = python ? ["pass", "None"] : [";", "undefined"];
  const [inner] = node.namedChildren();
  if (kindOf(node) === "return_statement")
    return inner ? variants("ReturnValue", inner, noValue) : variants("StatementRemoval", node, nothing);
  // Without a name's first assignment, or a function's, any test at all fails.
  const value = inner?.field("right");
  if (value && isFunction(value)) return [];
  const binds = python && kindOf(inner) === "assignment" && /identifier|pattern/.test(kindOf(inner?.field("left")));
  return isStatement(node) && removable.test(kindOf(node)) && !binds ? variants("StatementRemoval", node, nothing) : [];
};

const operators = [
  forceCondition,
  swapSymbol,
  dropPrefix,
  changeCall,
  dropOptional,
  changeLiteral,
  emptySpread,
  dropStatement,
];

export const variantsOf: Operator = (node, python) => operators.flatMap((operator) => operator(node, python));
