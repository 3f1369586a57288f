import type { SyntaxNode } from "../../contract/syntax.ts";
import { type MaybeNode, namesIn, ofKind } from "../../editing/nodes.ts";
import type { CutRules } from "../../editing/rules.ts";
import { kindOf } from "../../syntax/nodes.ts";
import { structure, withoutDecorators } from "./structure.ts";

/** Finds the name, or the pattern of names, to which a statement assigns. An attribute or an item is neither. */
export function targetOf(statement: SyntaxNode): MaybeNode {
  const [first] = statement.namedChildren();
  const target = first && structure.bindingOf(first)?.target;
  return /identifier|pattern/.test(kindOf(target)) ? target : undefined;
}

function namesBoundBy(statement: SyntaxNode): string[] {
  const node = withoutDecorators(statement);
  const [kind, children] = [kindOf(node), node.namedChildren()];
  if (kind === "aliased_import") return namesIn(node.field("alias"));
  if (kind === "dotted_name") return namesIn(node);
  if (kind === "import_from_statement") return children.slice(1).flatMap(namesBoundBy);
  if (kind === "import_statement") return children.flatMap(namesBoundBy);
  return namesIn(kind.endsWith("_definition") ? node.field("name") : targetOf(node));
}

const isList = ofKind("list tuple set dictionary import_from_statement");

export const cuts: CutRules = {
  nameKinds: () => ["identifier"],
  namesBoundBy,
  rebinds(mention) {
    const parent = mention.parent();
    return !!parent && structure.bindingOf(parent)?.target?.id() === mention.id();
  },
  isItem(node) {
    const list = node.parent();
    return (isList(list) && list?.field("module_name")?.id() !== node.id()) || kindOf(node) === "keyword_argument";
  },
  needsNoBrackets: ofKind(
    "identifier string integer float true false none list tuple dictionary call attribute subscript parenthesized_expression",
  ),
};
