import type { Declaration, Import, NameLookup, ParsedFile, Syntax, SyntaxNode } from "../contract/syntax.ts";
import { declarationOf, kindOf, linesOf, nodesOf } from "../syntax/nodes.ts";

/** A file is named for its class. The folders above it depend on the autoloader's settings. */
function imports({ root }: ParsedFile): Import[] {
  return nodesOf(root, ["namespace_use_clause"]).map((node) => {
    const module = node.namedChildren()[0]?.text() ?? "";
    const name = module.split("\\").at(-1) ?? "";
    return { module, path: name, names: [name], lines: linesOf(node) };
  });
}

export const functionKinds = ["function_definition", "method_declaration"];

const kinds: Record<string, Declaration["kind"]> = {
  class_declaration: "class",
  trait_declaration: "class",
  enum_declaration: "class",
  interface_declaration: "type",
  function_definition: "function",
  method_declaration: "function",
  const_element: "value",
  enum_case: "value",
  property_element: "value",
  property_promotion_parameter: "value",
};

function scopeOf(node: SyntaxNode): Declaration["scope"] {
  if (kindOf(node) === "property_promotion_parameter") return "member";
  const around = node.ancestors().map(kindOf);
  if (around.some((kind) => functionKinds.includes(kind))) return "local";
  return around.some((kind) => kind.endsWith("declaration_list")) ? "member" : "file";
}

function declarations({ root }: ParsedFile): Declaration[] {
  return nodesOf(root, Object.keys(kinds)).flatMap((node) => {
    const [name] = nodesOf(node.field("name") ?? node, ["name"]);
    const statement = kindOf(node).endsWith("_element") ? node.parent() : node;
    const visibility = statement?.children().find((child) => kindOf(child) === "visibility_modifier");
    const isClosed = /^(?:private|protected)$/.test(visibility?.text() ?? "");
    const parameters = node.field("parameters")?.namedChildren() ?? [];
    const namedParameters = parameters.flatMap((each) => each.field("name")?.text().replace("$", "") ?? []);
    const traits = { kind: kinds[kindOf(node)] ?? "value", scope: scopeOf(node), isPrivate: isClosed, isClosed };
    return name ? declarationOf(node, name, { ...traits, namedParameters }) : [];
  });
}

const lookup: NameLookup = {
  exports: (file) => file.declarations().flatMap(({ name, scope }) => (scope === "file" ? name : [])),
  isBuiltIn: (member) => member.startsWith("__"),
  computedName: /->[${]|::\$\w+\(|\bnew \$/,
  // An interface or a base class of another package may know a member's name.
  canRename: () => false,
};

export const syntax: Syntax = {
  grammarOf: (path) => (path.endsWith(".blade.php") ? undefined : "php"),
  comments: ["comment"],
  strings: ["string_content", "nowdoc_string", "text"],
  imports,
  declarations,
  namingLines: ({ root }) => nodesOf(root, functionKinds).map((node) => linesOf(node.field("name") ?? node)[0]),
  lookup,
};
