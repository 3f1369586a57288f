import type { Declaration, ParsedFile, SyntaxNode } from "../../contract/syntax.ts";
import { declarationOf, kindOf, linesOf, nodesOf } from "../../syntax/nodes.ts";

const functionValues = ["arrow_function", "function_expression", "generator_function"];
const functionDeclarations = ["function_declaration", "generator_function_declaration"];
const types = ["interface_declaration", "type_alias_declaration", "enum_declaration"];
const classes = ["class_declaration", "abstract_class_declaration", "class"];
const members = ["method_definition", "field_definition", "public_field_definition", "pair"];

const inEveryGrammar = [
  ...functionDeclarations,
  ...["function_expression", "class_declaration", "class", "method_definition"],
  ...["variable_declarator", "assignment_expression", "pair"],
];
const onlyInTypeScript = [...types, "abstract_class_declaration", "public_field_definition", "function_signature"];

const isTypeScript = (path: string): boolean => /\.(?:[cm]?ts|tsx)$/.test(path);
export const isExportsObject = (node: SyntaxNode | null | undefined): boolean =>
  ["exports", "module.exports"].includes(node?.text() ?? "");

/** The names that a variable or a destructuring pattern binds. */
export function boundNames(pattern: SyntaxNode | null | undefined): SyntaxNode[] {
  if (!pattern) return [];
  if (["identifier", "shorthand_property_identifier_pattern"].includes(kindOf(pattern))) return [pattern];
  const inner = pattern.field("left") ?? pattern.field("value");
  return inner ? boundNames(inner) : pattern.namedChildren().flatMap(boundNames);
}

function kindDeclaredBy(node: SyntaxNode): Declaration["kind"] {
  const kind = kindOf(node.field("value") ?? node.field("right") ?? node);
  if (types.includes(kindOf(node))) return "type";
  if (classes.includes(kind)) return "class";
  const functions = [...functionValues, ...functionDeclarations, "method_definition", "function_signature"];
  return functions.includes(kind) ? "function" : "value";
}

const wrappers = [
  ...["export_statement", "expression_statement", "ambient_declaration"],
  ...["lexical_declaration", "variable_declaration", "assignment_expression"],
];

function scopeOf(node: SyntaxNode): "file" | "local" {
  let parent = node.parent();
  while (wrappers.includes(kindOf(parent))) parent = parent?.parent() ?? null;
  return kindOf(parent) === "program" ? "file" : "local";
}

/** What a node names, if anything. Of the properties that are assigned, only some count as declared. */
function namedBy(node: SyntaxNode, kind: Declaration["kind"]): [SyntaxNode | null, Declaration["scope"]][] {
  const own = kindOf(node);
  if (own === "variable_declarator") return boundNames(node.field("name")).map((name) => [name, scopeOf(node)]);
  if (own === "pair") return kind === "function" ? [[node.field("key"), "member"]] : [];
  if (members.includes(own)) return [[node.field("name") ?? node.field("property"), "member"]];
  if (own !== "assignment_expression") return [[node.field("name"), scopeOf(node)]];
  const target = node.field("left");
  if (kindOf(target) === "identifier") return [[target, scopeOf(node)]];
  const [object, name = null] = [target?.field("object"), target?.field("property")];
  if (isExportsObject(object)) return [[name, scopeOf(node)]];
  const isPrivateField = kindOf(object) === "this" && name?.text().startsWith("_");
  const isOnPrototype = object?.field("property")?.text() === "prototype";
  return !isExportsObject(target) && (kind === "function" || isPrivateField || isOnPrototype) ? [[name, "member"]] : [];
}

const isClosed = (member: SyntaxNode) =>
  member.namedChildren().some((child) => {
    const kind = kindOf(child);
    return kind === "private_property_identifier" || (kind === "accessibility_modifier" && child.text() !== "public");
  });

export function declarations({ root, path }: ParsedFile): Declaration[] {
  const kinds = [...inEveryGrammar, ...(isTypeScript(path) ? onlyInTypeScript : ["field_definition"])];
  return nodesOf(root, kinds).flatMap((node) => {
    const kind = kindDeclaredBy(node);
    return namedBy(node, kind).flatMap(([name, scope]) =>
      name && kindOf(name).includes("identifier")
        ? declarationOf(node, name, {
            kind,
            scope,
            isPrivate: /^_(?!_\w+__$)\w/.test(name.text()),
            isClosed: scope === "member" && isClosed(node),
          })
        : [],
    );
  });
}

/** Whether a value only refers to what has been defined elsewhere. */
function onlyRefers(value: SyntaxNode | null): boolean {
  if (kindOf(value) === "pair") return onlyRefers(value?.field("value") ?? null);
  if (kindOf(value) === "object") return value?.namedChildren().every(onlyRefers) ?? false;
  return ["identifier", "shorthand_property_identifier"].includes(kindOf(value));
}

function onlyNames(node: SyntaxNode): boolean {
  if (kindOf(node) === "variable_declarator") return functionValues.includes(kindOf(node.field("value")));
  if (kindOf(node) !== "assignment_expression") return true;
  const [target, value] = [node.field("left"), node.field("right")];
  const isExport = isExportsObject(target) || isExportsObject(target?.field("object"));
  return isExport && (onlyRefers(value) || functionValues.includes(kindOf(value)));
}

export function namingLines({ root }: ParsedFile): number[] {
  const functions = [...functionDeclarations, "function_expression", "generator_function"];
  return nodesOf(root, [...functions, "export_clause", "variable_declarator", "assignment_expression"])
    .filter(onlyNames)
    .map((node) => linesOf(node)[0]);
}
