import type { NameLookup, ParsedFile, SyntaxNode } from "../../contract/syntax.ts";
import { blankOut, kindOf, nodesOf, spanOf } from "../../syntax/nodes.ts";
import { countOf, wholeName } from "../../syntax/words.ts";
import { boundNames, isExportsObject } from "./declarations.ts";

/** Types are left out, since nothing of them exists when the code runs. */
const erased = ["interface_declaration", "type_alias_declaration", "ambient_declaration"];

const isDefault = (statement: SyntaxNode) => statement.children().some((child) => kindOf(child) === "default");

function exportedBy(statement: SyntaxNode): (SyntaxNode | null)[] {
  const declared = statement.field("declaration");
  if (isDefault(statement) || erased.includes(kindOf(declared))) return [];
  if (!declared) {
    return nodesOf(statement, ["export_specifier"]).map((each) => each.field("alias") ?? each.field("name"));
  }
  const variables = declared.namedChildren().filter((child) => kindOf(child) === "variable_declarator");
  return [declared.field("name"), ...variables.flatMap((variable) => boundNames(variable.field("name")))];
}

function assignedBy(assignment: SyntaxNode): (SyntaxNode | null)[] {
  const [target, value] = [assignment.field("left"), assignment.field("right")];
  if (isExportsObject(target?.field("object"))) return [target?.field("property") ?? null];
  if (!isExportsObject(target) || kindOf(value) !== "object") return [];
  return (value?.namedChildren() ?? []).map((entry) => entry.field("key") ?? entry.field("name") ?? entry);
}

const exporting = (root: SyntaxNode) => nodesOf(root, ["export_statement", "assignment_expression"]);
const namesOf = (nodes: (SyntaxNode | null | undefined)[]) =>
  nodes.flatMap((node) => (node && kindOf(node).includes("identifier") ? node.text() : []));

const exportsOf = ({ root }: ParsedFile): string[] =>
  namesOf(exporting(root).flatMap((node) => (kindOf(node) === "export_statement" ? exportedBy : assignedBy)(node)));

/** The name of what a module exports as a whole. Those that import it may call it anything. */
export function defaultExports({ root }: ParsedFile): string[] {
  const values = exporting(root).map((node) => {
    if (kindOf(node) !== "export_statement") return isExportsObject(node.field("left")) ? node.field("right") : null;
    return isDefault(node) ? (node.field("declaration") ?? node.field("value")) : null;
  });
  return namesOf(values.map((value) => value?.field("name") ?? value));
}

/** A list of imports or exports that holds only names, which are renamed along with their declarations. */
function isListOfNames(node: SyntaxNode): boolean {
  const parent = node.parent();
  if (kindOf(node) === "object_pattern") return parent?.field("value")?.field("function")?.text() === "require";
  if (kindOf(node) !== "object") return true;
  return isExportsObject(parent?.field("left")) && nodesOf(node, ["object", "statement_block"]).length === 1;
}

const codeOf = (file: ParsedFile) => file.without("comments", "strings");

function withoutListsOfNames(file: ParsedFile): string {
  const lists = nodesOf(file.root, ["named_imports", "export_clause", "object", "object_pattern"]);
  return blankOut(codeOf(file), lists.filter(isListOfNames).map(spanOf));
}

/** A name that is never used, such as a handler's, is found by convention, and a key or a subclass may know another. */
function canRename(name: string, files: readonly ParsedFile[]): boolean {
  const word = wholeName(name);
  const code = files.map(codeOf).join("\n");
  if (name.startsWith("_") && countOf(`\\bthis\\.${word}`, code) > 0) return !/\bextends\b|\binherits\(/.test(code);
  const body = files.map(withoutListsOfNames).join("\n");
  const isDeclared = files.some((file) =>
    file.declarations().some((each) => each.name === name && each.scope !== "member"),
  );
  const isKey = countOf(`(?<!exports)\\.${word}|${word}\\s*:|[{,]\\s*${word}\\s*[,}]`, body) > 0;
  return isDeclared && !isKey && countOf(word, body) > 1;
}

const builtIn = new Set([
  ...[Object, Array, Map, Set, Promise, String, Error].flatMap(({ prototype }) =>
    Object.getOwnPropertyNames(prototype),
  ),
  ...["toJSON", "default", "next", "return"],
]);

export const lookup: NameLookup = {
  exports: exportsOf,
  isBuiltIn: (member) => builtIn.has(member),
  computedName: /[\w$)\].]\[(?!\d*\])|\sin\s|\b(?:Reflect|hasOwn\w*|getOwnProperty\w+|toHaveProperty|eval)\b/,
  canRename,
  defaultExports,
};
