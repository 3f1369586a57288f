import type { LineRange } from "@crossexamine/core";
import type { Declaration, SyntaxNode } from "../contract/syntax.ts";

/** A part of a text, by its offsets. */
export interface Span {
  start: number;
  end: number;
}

export const kindOf = (node: SyntaxNode | null | undefined): string => String(node?.kind() ?? "");

export function spanOf(node: SyntaxNode): Span {
  const { start, end } = node.range();
  return { start: start.index, end: end.index };
}

export function linesOf(node: SyntaxNode): LineRange {
  const { start, end } = node.range();
  return [start.line + 1, end.line + 1];
}

/** Every node of these kinds, outer ones first. It throws for a kind that the grammar does not know. */
export const nodesOf = (root: SyntaxNode, kinds: readonly string[]): SyntaxNode[] =>
  kinds.length === 0 ? [] : root.findAll({ rule: { any: kinds.map((kind) => ({ kind })) } });

/** The declaration that a node makes. `name` is the node of its name. */
export function declarationOf(
  node: SyntaxNode,
  name: SyntaxNode,
  traits: Omit<Declaration, "name" | "lines">,
): Declaration {
  return { name: name.text(), lines: [linesOf(name)[0], linesOf(node)[1]], ...traits };
}

/** The text with spaces in place of these parts, which may overlap. Line breaks stay. */
export function blankOut(text: string, spans: readonly Span[]): string {
  const pieces: string[] = [];
  let reached = 0;
  for (const { start, end } of spans.toSorted((one, other) => one.start - other.start)) {
    if (end <= reached) continue;
    const from = Math.max(start, reached);
    pieces.push(text.slice(reached, from), text.slice(from, end).replace(/[^\n]/g, " "));
    reached = end;
  }
  return pieces.join("") + text.slice(reached);
}
