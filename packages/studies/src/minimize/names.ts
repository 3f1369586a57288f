import { descendants, isPython, kindOf, type SyntaxNode, spanOf } from "../shared/syntax.ts";
import { withoutDecorators } from "../shared/test-declarations.ts";

/** Every mention of a name in the file, by name. */
export type Mentions = ReadonlyMap<string, SyntaxNode[]>;

export function mentionsIn(root: SyntaxNode, path: string): Mentions {
  const shorthands = isPython(path) ? [] : ["shorthand_property_identifier"];
  const kinds = ["identifier", ...shorthands, ...(/\.[cm]?tsx?$/.test(path) ? ["type_identifier"] : [])];
  const mentions = new Map<string, SyntaxNode[]>();
  for (const node of root.findAll({ rule: { any: kinds.map((kind) => ({ kind })) } })) {
    const name = node.text();
    mentions.get(name)?.push(node) ?? mentions.set(name, [node]);
  }
  return mentions;
}

const namesUnder = (node: SyntaxNode | null | undefined): string[] =>
  (node ? [node, ...descendants(node)] : [])
    .filter((each) => /identifier/.test(kindOf(each)))
    .map((each) => each.text());

/** The names that a statement, or an item of an import, brings into scope. */
function namesBoundBy(statement: SyntaxNode): string[] {
  const node = withoutDecorators(statement);
  const [kind, children] = [kindOf(node), node.namedChildren()];
  if (/^(?:aliased_import|import_specifier)$/.test(kind)) return namesUnder(node.field("alias") ?? node);
  if (/^(?:dotted_name|import_clause|shorthand_property_identifier_pattern)$/.test(kind)) return namesUnder(node);
  if (kind === "import_from_statement") return children.slice(1).flatMap(namesBoundBy);
  if (kind === "import_statement") return children.flatMap(namesBoundBy);
  if (/^(?:lexical|variable)_declaration$/.test(kind))
    return children.flatMap((each) => namesUnder(each.field("name")));
  if (/_(?:declaration|definition)$/.test(kind)) return namesUnder(node.field("name"));
  const target = kindOf(children[0]) === "assignment" ? children[0]?.field("left") : undefined;
  return /identifier|pattern/.test(kindOf(target)) ? namesUnder(target) : [];
}

export function mentionsOutside(node: SyntaxNode, name: string, mentions: Mentions): SyntaxNode[] {
  const { start, end } = spanOf(node);
  return (mentions.get(name) ?? []).filter((each) => spanOf(each).start < start || spanOf(each).start >= end);
}

const isAssigned = (mention: SyntaxNode) =>
  kindOf(mention.parent()) === "assignment" && mention.parent()?.field("left")?.id() === mention.id();

/** Whether other code uses a name that only this node binds. Removing it is then not worth a run. */
export function isRelied(node: SyntaxNode, mentions: Mentions): boolean {
  return namesBoundBy(node).some((name) => {
    const others = mentionsOutside(node, name, mentions);
    return others.length > 0 && !others.some(isAssigned);
  });
}
