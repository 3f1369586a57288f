import type { Declaration, ParsedFile, Syntax } from "../contract/syntax.ts";
import { declarationOf, kindOf, linesOf, nodesOf } from "../syntax/nodes.ts";

const kinds: Record<string, Declaration["kind"]> = {
  function_declaration: "function",
  method_declaration: "function",
  type_spec: "type",
  type_alias: "type",
  const_spec: "value",
  var_spec: "value",
};

function declarations({ root }: ParsedFile): Declaration[] {
  // A program exports nothing, so no name of it is more private than another.
  const isProgram = nodesOf(root, ["package_clause"])[0]?.namedChildren()[0]?.text() === "main";
  return nodesOf(root, Object.keys(kinds)).flatMap((node) => {
    const isLocal = node.ancestors().some((outer) => kindOf(outer) === "block");
    const scope = kindOf(node) === "method_declaration" ? "member" : isLocal ? "local" : "file";
    const kind = kinds[kindOf(node)] ?? "value";
    const names = node.fieldChildren("name").filter((name) => name.isNamed());
    return names.map((name) =>
      declarationOf(node, name, { kind, scope, isPrivate: !isProgram && /^[a-z]/.test(name.text()) }),
    );
  });
}

export const syntax: Syntax = {
  grammarOf: () => "go",
  comments: ["comment"],
  strings: ["interpreted_string_literal", "raw_string_literal", "rune_literal"],
  // An import names a folder, and never a file.
  imports: ({ root }) =>
    nodesOf(root, ["import_spec"]).map((node) => ({
      module: node.field("path")?.text().slice(1, -1) ?? "",
      lines: linesOf(node),
    })),
  declarations,
  namingLines: ({ root }) =>
    nodesOf(root, ["function_declaration", "method_declaration"]).map((node) => linesOf(node)[0]),
};
