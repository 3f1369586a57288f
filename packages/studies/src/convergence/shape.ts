import { descendants, kindOf, type SyntaxNode } from "../shared/syntax.ts";
import { declarationsIn } from "../shared/test-declarations.ts";

const layout = /^(?:comment|[;,()])$/;
const parameterLists = /^(?:formal_|lambda_)?parameters$/;
const bindingFields = new Map([
  ["variable_declarator", "name"],
  ["function_declaration", "name"],
  ["class_declaration", "name"],
  ["function_definition", "name"],
  ["class_definition", "name"],
  ["assignment", "left"],
  ["for_statement", "left"],
  ["for_in_statement", "left"],
  ["for_in_clause", "left"],
  ["arrow_function", "parameter"],
  ["catch_clause", "parameter"],
  ["as_pattern", "alias"],
]);

const isName = (node: SyntaxNode) => kindOf(node) === "identifier";

/** The names that the file makes up. What it takes from the product keeps its name. */
function localsOf(root: SyntaxNode): Set<string> {
  const binders = [...descendants(root)].flatMap((node) => {
    const field = bindingFields.get(kindOf(node));
    return parameterLists.test(kindOf(node)) ? node : (field && node.field(field)) || [];
  });
  const own = binders.filter((node) => !/^(?:attribute|subscript)$/.test(kindOf(node)));
  return new Set(own.flatMap((node) => [node, ...descendants(node)].filter(isName).map((name) => name.text())));
}

function isMember(node: SyntaxNode): boolean {
  const parent = node.parent();
  const member = kindOf(parent) === "keyword_argument" ? parent?.field("name") : parent?.field("attribute");
  return member?.id() === node.id();
}

const isDocstring = (node: SyntaxNode) =>
  kindOf(node) === "expression_statement" && kindOf(node.namedChildren()[0]) === "string";

/** A test's syntax tree without its formatting, comments, titles and local names. Equal shapes are one test. */
export function shapeOf(root: SyntaxNode): string {
  const locals = localsOf(root);
  const numbers = new Map<string, number>();
  const titles = new Set(
    declarationsIn(root, () => false).map(({ node }) =>
      node.namedChildren()[0]?.field("arguments")?.namedChildren()[0]?.id(),
    ),
  );
  const write = (node: SyntaxNode): string => {
    const [kind, children] = [kindOf(node), node.children()];
    if (layout.test(kind) || isDocstring(node) || (titles.has(node.id()) && /string$/.test(kind))) return "";
    if (kind === "string") return JSON.stringify(node.text().replace(/^(\w*)("""|'''|"|')(.*)\2$/s, "$1:$3"));
    if (children.length > 0) {
      const inner = children.map(write).filter(Boolean).join(" ");
      return /^(?:parenthesized_expression|formal_parameters)$/.test(kind) ? inner : `(${kind} ${inner})`;
    }
    const text = node.text();
    if (!isName(node) || !locals.has(text) || isMember(node)) return /^(?:let|var)$/.test(kind) ? "const" : text;
    if (!numbers.has(text)) numbers.set(text, numbers.size);
    return `#${numbers.get(text)}`;
  };
  return write(root);
}
