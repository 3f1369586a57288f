import type { Routine } from "../contract/editing.ts";
import type { SyntaxNode } from "../contract/syntax.ts";
import { nameSeparator } from "../runners/names.ts";
import { linesOf } from "../syntax/nodes.ts";
import { nodesOn } from "./nodes.ts";
import type { FileWithRules, TestDeclaration } from "./rules.ts";

/** Finds the innermost statement in which a line starts. */
export function statementOn({ root, text, rules }: FileWithRules, line: number): SyntaxNode | undefined {
  const column = text.split("\n")[line - 1]?.search(/\S/) ?? 0;
  const startsInTime = (node: SyntaxNode) => linesOf(node)[0] < line || node.range().start.column <= column;
  return nodesOn(root, line).findLast((node) => rules.isStatement(node) && startsInTime(node));
}

/** Gives a function's own name, or that of the variable or property that holds it. */
export function nameOf(node: SyntaxNode): string | undefined {
  const holder = node.parent();
  const name = node.field("name") ?? holder?.field("name") ?? holder?.field("left") ?? holder?.field("key");
  return name?.text().split(".").at(-1);
}

export function routineOn({ root, rules }: FileWithRules, line: number): Routine | undefined {
  const nodes = nodesOn(root, line);
  const functions = nodes.filter(rules.isFunction);
  const node = functions.findLast(nameOf) ?? functions[0] ?? nodes[0];
  return node && { name: nameOf(node), lines: linesOf(node) };
}

export const declaredBy = ({ rules }: FileWithRules, node: SyntaxNode): TestDeclaration | undefined =>
  rules.isStatement(node) ? rules.declarationOf(node) : undefined;

/** Whether a test's full name holds this title. A runner may add a case's `[parameters]`, or `#2` for a repeated title. */
export const isPartOf = (name: string, { title }: TestDeclaration): boolean =>
  name.split(nameSeparator).some((part) => part === title?.trim() || part.replace(/\[.*\]$| #\d+$/s, "") === title);

/** Lists a file's tests and groups, outer ones first. Tests inside other tests are listed only with `subtests`. */
export function declarationsIn(
  file: FileWithRules,
  { subtests = false } = {},
): (TestDeclaration & { node: SyntaxNode })[] {
  const below = (parent: SyntaxNode): (TestDeclaration & { node: SyntaxNode })[] => {
    const children = parent.namedChildren().map((node) => ({ node, declaration: declaredBy(file, node) }));
    const open = children.filter(({ declaration }) => subtests || declaration?.isGroup !== false);
    return [
      ...children.flatMap(({ node, declaration }) => (declaration ? { ...declaration, node } : [])),
      ...open.flatMap(({ node }) => below(node)),
    ];
  };
  return below(file.root);
}
