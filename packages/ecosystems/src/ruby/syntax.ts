import type { Declaration, Import, NameLookup, ParsedFile, Syntax, SyntaxNode } from "../contract/syntax.ts";
import { kindOf, linesOf, nodesOf } from "../syntax/nodes.ts";

const calledName = (node: SyntaxNode) => (node.field("receiver") ? "" : (node.field("method")?.text() ?? ""));
const argumentsOf = (call: SyntaxNode) => call.field("arguments")?.namedChildren() ?? [];

function imports({ root }: ParsedFile): Import[] {
  return nodesOf(root, ["call"]).flatMap((node) => {
    const [first] = /^require(?:_relative)?$/.test(calledName(node)) ? argumentsOf(node) : [];
    const module = /^["']([\w./-]+)["']$/.exec(first?.text() ?? "")?.[1];
    const path = module?.replace(/^(?:\.\.?\/)+/, "").replace(/\.rb$/, "");
    return module === undefined ? [] : { module, path, lines: linesOf(node) };
  });
}

const methods = ["method", "singleton_method"];

function scopeOf(node: SyntaxNode): Declaration["scope"] {
  const around = node.ancestors().map(kindOf);
  if (around.some((kind) => methods.includes(kind))) return "local";
  return around.some((kind) => /^(?:class|module|singleton_class)$/.test(kind)) ? "member" : "file";
}

/** A word such as `private` holds for the method that it is given, or else for all that follow. */
function isClosed(node: SyntaxNode): boolean {
  const call = kindOf(node.parent()) === "argument_list" ? node.parent()?.parent() : undefined;
  const words = call ? [calledName(call)] : node.prevAll().flatMap((each) => (each.isLeaf() ? each.text() : []));
  const word = words.find((each) => /^(?:public|protected|private(?:_class_method)?)$/.test(each));
  return word !== undefined && word !== "public" && (call !== undefined || kindOf(node) !== "singleton_method");
}

/** The nodes of the names that a node declares. */
function namesDeclaredBy(node: SyntaxNode): SyntaxNode[] {
  if (kindOf(node) === "call") {
    const declares = /^attr_(?:reader|writer|accessor)$/.test(calledName(node));
    return declares ? argumentsOf(node).filter((each) => kindOf(each) === "simple_symbol") : [];
  }
  const target = node.field("name") ?? node.field("left");
  const name = kindOf(target) === "scope_resolution" ? target?.field("name") : target;
  return name && (kindOf(node) !== "assignment" || kindOf(name) === "constant") ? [name] : [];
}

const kinds: Record<string, Declaration["kind"]> = {
  class: "class",
  module: "class",
  method: "function",
  singleton_method: "function",
  assignment: "value",
  call: "value",
};

function declarations({ root }: ParsedFile): Declaration[] {
  return nodesOf(root, Object.keys(kinds)).flatMap((node) =>
    namesDeclaredBy(node).map((name): Declaration => {
      const isMethod = methods.includes(kindOf(node));
      const isPrivate = isMethod && isClosed(node);
      const parameters = isMethod ? (node.field("parameters")?.namedChildren() ?? []) : [];
      return {
        // Searches go by words, so `valid?` counts as `valid`.
        name: /\w+/.exec(name.text())?.[0] ?? name.text(),
        kind: kinds[kindOf(node)] ?? "value",
        lines: [linesOf(name)[0], linesOf(node)[1]],
        scope: scopeOf(node),
        isPrivate,
        isClosed: isPrivate,
        namedParameters: parameters.flatMap((each) => /^(\w+):/.exec(each.text())?.[1] ?? []),
      };
    }),
  );
}

const lookup: NameLookup = {
  exports: (file) => file.declarations().flatMap(({ name, scope }) => (scope === "file" ? name : [])),
  isBuiltIn: (member) =>
    /^(?:initialize\w*|to_s|to_a|to_h|inspect|hash|eql|method_missing|respond_to_missing)$/.test(member),
  computedName: /\b(?:(?:public_)?send|__send__|const_get|instance_variable_get|\w*eval)\b/,
  // A look-up is seen however its name was put together, and the product may well compute its own names.
  canRename: () => false,
};

export const syntax: Syntax = {
  grammarOf: () => "ruby",
  comments: ["comment"],
  strings: ["string_content", "heredoc_content"],
  imports,
  declarations,
  namingLines: ({ root }) => nodesOf(root, methods).map((node) => linesOf(node)[0]),
  lookup,
};
