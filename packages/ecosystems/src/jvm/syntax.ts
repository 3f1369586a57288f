import type { Declaration, ParsedFile, Syntax, SyntaxNode } from "../contract/syntax.ts";
import { declarationOf, kindOf, linesOf, nodesOf } from "../syntax/nodes.ts";

const kinds: Record<string, Declaration["kind"]> = {
  class_declaration: "class",
  record_declaration: "class",
  enum_declaration: "class",
  interface_declaration: "type",
  method_declaration: "function",
  variable_declarator: "value",
};

function scopeOf(statement: SyntaxNode): Declaration["scope"] {
  const parent = kindOf(statement.parent());
  if (parent === "program") return "file";
  return /^(?:class|interface|enum)_body/.test(parent) ? "member" : "local";
}

function declarations({ root }: ParsedFile): Declaration[] {
  return nodesOf(root, Object.keys(kinds)).flatMap((node) => {
    const [name, kind = "value"] = [node.field("name"), kinds[kindOf(node)]];
    const statement = kind === "value" ? node.parent() : node;
    if (!name || !statement) return [];
    const modifiers = statement.children().find((child) => kindOf(child) === "modifiers");
    const isClosed = modifiers?.children().some((word) => ["private", "protected"].includes(kindOf(word)));
    // The compiler itself keeps a test from a private member.
    return declarationOf(node, name, { kind, scope: scopeOf(statement), isPrivate: false, isClosed });
  });
}

export const syntax: Syntax = {
  grammarOf: (path) => (path.endsWith(".java") ? "java" : undefined),
  comments: ["line_comment", "block_comment"],
  strings: ["string_literal", "character_literal"],
  imports: ({ root }) =>
    nodesOf(root, ["import_declaration"]).map((node) => {
      const module = node.namedChildren()[0]?.text() ?? "";
      // A file is named for its outermost class, which is the first part with a capital letter.
      const outermost = /^.*?\.[A-Z][^.]*/.exec(module)?.[0] ?? module;
      return { module, path: outermost.replaceAll(".", "/"), lines: linesOf(node) };
    }),
  declarations,
};
