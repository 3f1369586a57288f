import { posix } from "node:path";
import type { Declaration, Import, NameLookup, ParsedFile, Syntax, SyntaxNode } from "../contract/syntax.ts";
import { declarationOf, kindOf, linesOf, nodesOf } from "../syntax/nodes.ts";
import { countOf, wholeName } from "../syntax/words.ts";

const originalName = (entry: SyntaxNode) => (entry.field("name") ?? entry).text();
const pathOf = (module: string) => module.replace(/^\.+/, "").replaceAll(".", "/") || undefined;

function imports({ root }: ParsedFile): Import[] {
  return nodesOf(root, ["import_statement", "import_from_statement"]).flatMap((node) => {
    const names = node.fieldChildren("name").map(originalName);
    const [from, lines] = [node.field("module_name")?.text(), linesOf(node)];
    if (from === undefined) return names.map((module) => ({ module, path: pathOf(module), lines }));
    return { module: from, path: pathOf(from), names, passesOnAll: names.length === 0, lines };
  });
}

const wrappers = ["expression_statement", "assignment", "decorated_definition", "block"];

function scopeOf(node: SyntaxNode): Declaration["scope"] {
  let parent = node.parent();
  while (wrappers.includes(kindOf(parent))) parent = parent?.parent() ?? null;
  if (kindOf(parent) === "class_definition") return "member";
  return kindOf(parent) === "module" ? "file" : "local";
}

const isSpecial = (name: string) => /^__\w+__$/.test(name);

/** Empty for `*args`, `**options` and the separators. */
function parameterName(parameter: SyntaxNode): string[] {
  const name = kindOf(parameter) === "identifier" ? parameter : parameter.child(0);
  return name && kindOf(name) === "identifier" ? [name.text()] : [];
}

function declarations({ root }: ParsedFile): Declaration[] {
  return nodesOf(root, ["function_definition", "class_definition", "assignment"]).flatMap((node) => {
    const target = node.field("name") ?? node.field("left");
    const field = target?.field("object")?.text() === "self" ? target.field("attribute") : undefined;
    const name = field?.text().startsWith("_") ? field : target;
    if (!name || kindOf(name) !== "identifier") return [];
    const kinds: Record<string, Declaration["kind"]> = { function_definition: "function", class_definition: "class" };
    return declarationOf(node, name, {
      kind: kinds[kindOf(node)] ?? "value",
      scope: field ? "member" : scopeOf(node),
      namedParameters: node.field("parameters")?.namedChildren().flatMap(parameterName),
      isPrivate: /^_\w/.test(name.text()) && !isSpecial(name.text()),
    });
  });
}

/** A string that stands alone as a statement does nothing but document. */
const documentation = ({ root }: ParsedFile): SyntaxNode[] =>
  root.findAll({ rule: { kind: "string", inside: { kind: "expression_statement" } } });

const listsOfExports = (root: SyntaxNode) =>
  nodesOf(root, ["assignment", "augmented_assignment"]).filter((node) => node.field("left")?.text() === "__all__");

const lookup: NameLookup = {
  exports: (file) => file.declarations().flatMap(({ name, scope }) => (scope === "file" ? name : [])),
  isBuiltIn: isSpecial,
  computedName: /\b(?:hasattr|getattr\w*|attrgetter|methodcaller|getmembers|__getattribute__|__dict__|eval)\b/,
  // A module's names need no renaming, since a look-up in a module is seen. A base class may know a member's name.
  canRename: (name, files) =>
    name.startsWith("_") &&
    files.some((file) => countOf(`\\b(?:self|cls)\\.${wholeName(name)}`, file.without("comments", "strings")) > 0) &&
    !files.some(({ root }) => nodesOf(root, ["class_definition"]).some((node) => node.field("superclasses"))),
};

const isPackageFile = (path: string) => posix.basename(path) === "__init__.py";

/** What `__all__` lists, or else what a package's own file defines and imports from within the package. */
function offeredBy(file: ParsedFile): string[] {
  const listed = listsOfExports(file.root).flatMap((list) => nodesOf(list, ["string_content"]));
  if (listed.length > 0 || !isPackageFile(file.path)) return listed.map((name) => name.text());
  const isWithin = (from = "") => from.startsWith(".") || file.path.split("/").includes(from.split(".")[0] ?? "");
  const imported = file.root
    .namedChildren()
    .filter((node) => kindOf(node) === "import_from_statement" && isWithin(node.field("module_name")?.text()))
    .flatMap((node) => node.fieldChildren("name").map((entry) => (entry.field("alias") ?? entry).text()));
  return [...lookup.exports(file), ...imported];
}

export const syntax: Syntax = {
  grammarOf: () => "python",
  comments: ["comment"],
  // What is interpolated in a string is code.
  strings: ["string_start", "string_content", "string_end"],
  documentation,
  imports,
  declarations,
  namingLines: ({ root }) =>
    [...nodesOf(root, ["function_definition"]), ...listsOfExports(root)].map((node) => linesOf(node)[0]),
  lookup,
  async offeredNames(project, parse, mayOffer) {
    const names: string[] = [];
    for (const path of [...project.paths].filter((each) => each.endsWith(".py") && mayOffer(each))) {
      const text = (await project.read(path)) ?? "";
      const file = isPackageFile(path) || text.includes("__all__") ? parse(path, text) : undefined;
      if (file) names.push(...offeredBy(file));
    }
    return names;
  },
};
