import { posix } from "node:path";
import type { Import, ParsedFile, SyntaxNode } from "../../contract/syntax.ts";
import { modulePath } from "../../files/module-path.ts";
import { kindOf, linesOf, nodesOf } from "../../syntax/nodes.ts";
import { source as language } from "../source.ts";

/** A module that starts with `@/` or `~/` lies below a folder that the project's settings name. */
function pathOf(module: string, importer: string): string | undefined {
  const moduleOf = (path: string) => modulePath(path, language);
  if (module.startsWith(".")) return moduleOf(posix.join(posix.dirname(importer), module));
  return /^[@~]/.test(module) ? moduleOf(module.replace(/^[@~]\//, "")) : undefined;
}

function sourceOf(node: SyntaxNode): SyntaxNode | null | undefined {
  if (kindOf(node) === "call_expression") return node.field("arguments")?.namedChildren()[0];
  const requireClause = node.namedChildren().find((child) => kindOf(child) === "import_require_clause");
  return (requireClause ?? node).field("source");
}

/** `export * from "a"`, `...require("a")` and `module.exports = require("a")`. */
function passesOnAll(node: SyntaxNode): boolean {
  if (kindOf(node) !== "call_expression") return node.children().some((child) => kindOf(child) === "*");
  const parent = node.parent();
  return kindOf(parent) === "spread_element" || /\bexports$/.test(parent?.field("left")?.text() ?? "");
}

const importing = {
  any: [
    { kind: "import_statement" },
    { kind: "export_statement", has: { field: "source", kind: "string" } },
    { kind: "call_expression", has: { field: "function", regex: "^(require|import)$" } },
  ],
};

export function imports({ root, path }: ParsedFile): Import[] {
  return root.findAll({ rule: importing }).flatMap((node) => {
    const source = sourceOf(node);
    if (!source || kindOf(source) !== "string") return [];
    const module = source.text().slice(1, -1);
    const names = nodesOf(node, ["import_specifier", "export_specifier"]).flatMap(
      (specifier) => specifier.field("name")?.text() ?? [],
    );
    return { module, path: pathOf(module, path), names, passesOnAll: passesOnAll(node), lines: linesOf(node) };
  });
}
