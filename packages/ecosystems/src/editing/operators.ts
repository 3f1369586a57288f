import type { SyntaxNode } from "../contract/syntax.ts";
import { kindOf, spanOf } from "../syntax/nodes.ts";
import type { MaybeNode } from "./nodes.ts";
import type { Operator, Structure, Variant } from "./rules.ts";

// A language builds its list of mutation operators from these.

export const variants = (operator: string, node: MaybeNode, ...replacements: string[]): Variant[] =>
  node ? replacements.map((replacement) => ({ operator, node, replacement })) : [];

/** Replaces the part `at` of a node. */
export function withPart(operator: string, node: SyntaxNode, at: SyntaxNode, text: string): Variant {
  const [whole, part, source] = [spanOf(node), spanOf(at), node.text()];
  const replacement = source.slice(0, part.start - whole.start) + text + source.slice(part.end - whole.start);
  return { operator, node, at, replacement };
}

/** Reads a list of swaps. In `a ~ b` each word stands in for the other, and in `a -> b` only the second for the first. */
function readSwaps(list: string): (word: string) => string[] {
  const pairs = list
    .split(", ")
    .flatMap((swap) =>
      swap.includes(" ~ ") ? [swap.split(" ~ "), swap.split(" ~ ").toReversed()] : [swap.split(" -> ")],
    );
  return (word) => pairs.flatMap(([from, to = ""]) => (from === word ? to : []));
}

export const comparisons = "< ~ <=, > ~ >=, < ~ >=, > ~ <=, == ~ !=";
export const arithmetic = "+ ~ -, * ~ /, & ~ |, << ~ >>, % -> *, ** -> *";
export const assignments = "+= ~ -=, *= ~ /=, &= ~ |=";

type Test = (node: MaybeNode) => boolean;

/** Swaps the symbol of an operation. `swaps` has a list for each operator's name. */
export function swapSymbols(isOperation: Test, isString: Test, swaps: Record<string, string>): Operator {
  const tables = Object.entries(swaps).map(([operator, list]) => ({ operator, swapsFor: readSwaps(list) }));
  return (node) => {
    if (!isOperation(node)) return [];
    const joinsText = node.namedChildren().some(isString);
    const symbols = node.children().filter((child) => !child.isNamed());
    return tables
      .filter(({ operator }) => !(joinsText && /Arithmetic|Assignment/.test(operator)))
      .flatMap(({ operator, swapsFor }) =>
        symbols.flatMap((symbol) => swapsFor(kindOf(symbol)).map((to) => withPart(operator, node, symbol, to))),
      );
  };
}

/**
 * Calls another function, or leaves a call out. `memberField` is the field that holds a method's name. `copies` matches
 * the methods that return a changed copy of their receiver, which can then stand in for the call.
 */
export function changeCalls(rules: { kind: string; memberField: string; swaps: string; copies: RegExp }): Operator {
  const { kind: callKind, memberField, copies } = rules;
  const swapsFor = readSwaps(rules.swaps);
  return (node) => {
    const callee = kindOf(node) === callKind ? node.field("function") : null;
    const name = callee?.field(memberField) ?? callee;
    if (!name) return [];
    const receiver = copies.test(name.text()) ? callee?.field("object") : undefined;
    return [
      ...swapsFor(name.text()).map((to) => withPart("MethodExpression", node, name, to)),
      ...(receiver ? [{ operator: "MethodExpression", node, at: name, replacement: receiver.text() }] : []),
    ];
  };
}

/** Makes a condition false, and true. A loop's is only made false, since a loop that never ends shows nothing. */
export const forceConditions =
  ({ booleans }: Structure, conditionOf: (node: SyntaxNode) => MaybeNode): Operator =>
  (node) =>
    variants(
      "ConditionalExpression",
      conditionOf(node),
      ...booleans.slice(0, kindOf(node) === "while_statement" ? 1 : 2),
    );

export function withoutBrackets(node: MaybeNode): MaybeNode {
  return kindOf(node) === "parenthesized_expression" ? node?.namedChildren()[0] : node;
}

/** Drops a sign, or the word `not` as the language spells it. */
export const dropPrefixes =
  (isUnary: Test, not: string): Operator =>
  (node) => {
    const [symbol, operand] = isUnary(node) ? node.children() : [];
    if (!operand || ![not, "-", "~"].includes(kindOf(symbol))) return [];
    return variants(kindOf(symbol) === not ? "BooleanLiteral" : "UnaryOperator", node, operand.text());
  };

/** Empties a collection. `empty` has the operator's name and the new text for each kind of node. */
export const emptyCollections =
  (empty: Record<string, [operator: string, text: string]>): Operator =>
  (node) => {
    const [operator, text = ""] = empty[kindOf(node)] ?? [];
    return operator && node.namedChildren().length > 0 ? variants(operator, node, text) : [];
  };

/** Gives the opposite of a boolean, or the next number. Any other text stays as it is. */
export function nextValue(text: string, { booleans: [no, yes] }: Structure): string {
  if (text === no || text === yes) return text === no ? yes : no;
  return text.replace(/^\d{1,15}(?=\.|$)/, (whole) => String(Number(whole) + 1));
}

export const changeValues =
  (structure: Structure): Operator =>
  (node) => {
    const changed = (operator: string) => variants(operator, node, nextValue(node.text(), structure));
    if (kindOf(node) === "true" || kindOf(node) === "false") return changed("BooleanLiteral");
    return structure.isNumber(node) && /^\d{1,15}(?:\.\d+)?$/.test(node.text()) ? changed("NumberLiteral") : [];
  };

/** Empties a string, or fills an empty one. `typePrefix` matches a prefix that must stay, since it sets the type. */
export const changeStrings =
  (isString: Test, typePrefix?: RegExp): Operator =>
  (node) => {
    const text = isString(node) ? node.text() : "";
    const content = /^[a-z]*["'`]{1,6}([\s\S]*?)["'`]{0,6}$/i.exec(text)?.[1];
    if (content === undefined) return [];
    return variants("StringLiteral", node, `${typePrefix?.exec(text)?.[0] ?? ""}"${content ? "" : "mutant"}"`);
  };

/** Removes a statement, or the value that it returns. */
export const dropStatements =
  (structure: Structure, words: { nothing: string; noValue: string }, isRemovable: Test): Operator =>
  (node) => {
    const [inner] = node.namedChildren();
    const removal = variants("StatementRemoval", node, words.nothing);
    if (kindOf(node) === "return_statement") return inner ? variants("ReturnValue", inner, words.noValue) : removal;
    // Without the statement that defines a function, any test at all fails.
    return structure.isStatement(node) && isRemovable(node) && !structure.isFunction(inner?.field("right"))
      ? removal
      : [];
  };
