import type { LineRange } from "@crossexamine/core";
import type { Edit } from "../contract/editing.ts";
import type { SyntaxNode } from "../contract/syntax.ts";
import { kindOf, linesOf } from "../syntax/nodes.ts";

export type MaybeNode = SyntaxNode | null | undefined;

/** Makes a test for nodes of these kinds, which are separated by spaces. */
export function ofKind(kinds: string): (node: MaybeNode) => boolean {
  const wanted = new Set(kinds.split(" "));
  return (node) => wanted.has(kindOf(node));
}

export const insertAt = (offset: number, text: string): Edit => ({ start: offset, end: offset, text });

/** Whether a range of lines overlaps any of the others. */
export const touches = ([first, last]: LineRange, ranges: readonly LineRange[]): boolean =>
  ranges.some(([from, to]) => first <= to && from <= last);

/** Yields the named nodes below this one, outer ones first. A node that `enter` declines is left out with all inside it. */
export function* descendants(node: SyntaxNode, enter = (_: SyntaxNode) => true): Generator<SyntaxNode> {
  for (const child of node.namedChildren().filter(enter)) {
    yield child;
    yield* descendants(child, enter);
  }
}

/** Lists the nodes that reach into a line, outer ones first. */
export const nodesOn = (root: SyntaxNode, line: number): SyntaxNode[] => [
  ...descendants(root, (node) => touches(linesOf(node), [[line, line]])),
];

/** Lists the names in a node, such as those of a pattern. */
export const namesIn = (node: MaybeNode): string[] =>
  (node ? [node, ...descendants(node)] : [])
    .filter((each) => kindOf(each).includes("identifier"))
    .map((each) => each.text());

/** Whether a statement is only a string, as a docstring or a directive is. */
export const isBareString = (node: SyntaxNode): boolean =>
  kindOf(node) === "expression_statement" && kindOf(node.namedChildren()[0]) === "string";
