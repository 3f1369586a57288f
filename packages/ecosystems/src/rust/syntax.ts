import type { Declaration, ParsedFile, Syntax, SyntaxNode } from "../contract/syntax.ts";
import { declarationOf, kindOf, linesOf, nodesOf } from "../syntax/nodes.ts";

const kinds: Record<string, Declaration["kind"]> = {
  function_item: "function",
  function_signature_item: "function",
  struct_item: "type",
  enum_item: "type",
  trait_item: "type",
  type_item: "type",
  const_item: "value",
  static_item: "value",
  let_declaration: "value",
};

function scopeOf(node: SyntaxNode): Declaration["scope"] {
  if (kindOf(node.parent()) === "source_file") return "file";
  return ["impl_item", "trait_item"].includes(kindOf(node.parent()?.parent())) ? "member" : "local";
}

function declarations({ root }: ParsedFile): Declaration[] {
  return nodesOf(root, Object.keys(kinds)).flatMap((node) => {
    const name = node.field("name") ?? node.field("pattern");
    if (!name || !kindOf(name).endsWith("identifier")) return [];
    // The compiler itself keeps a test from what is not `pub`, so only the convention is left to tell.
    const isPrivate = /^_\w/.test(name.text());
    return declarationOf(node, name, { kind: kinds[kindOf(node)] ?? "value", scope: scopeOf(node), isPrivate });
  });
}

export const syntax: Syntax = {
  grammarOf: () => "rust",
  comments: ["line_comment", "block_comment"],
  strings: ["string_literal", "raw_string_literal", "char_literal"],
  imports: ({ root }) =>
    nodesOf(root, ["use_declaration"]).map((node) => ({
      module: node.field("argument")?.text() ?? "",
      lines: linesOf(node),
    })),
  declarations,
};
