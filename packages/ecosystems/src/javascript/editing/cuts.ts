import type { SyntaxNode } from "../../contract/syntax.ts";
import { namesIn, ofKind } from "../../editing/nodes.ts";
import type { CutRules } from "../../editing/rules.ts";
import { kindOf } from "../../syntax/nodes.ts";
import { loadsModule } from "./structure.ts";

export const isTypeScript = (path: string): boolean => /\.[cm]?tsx?$/.test(path);

function namesBoundBy(node: SyntaxNode): string[] {
  const [kind, children] = [kindOf(node), node.namedChildren()];
  if (kind === "import_specifier") return namesIn(node.field("alias") ?? node);
  if (kind === "import_clause" || kind === "shorthand_property_identifier_pattern") return namesIn(node);
  if (kind === "import_statement") return children.flatMap(namesBoundBy);
  if (/^(?:lexical|variable)_declaration$/.test(kind)) return children.flatMap((each) => namesIn(each.field("name")));
  return /_(?:declaration|definition)$/.test(kind) ? namesIn(node.field("name")) : [];
}

const isList = ofKind("array object named_imports object_pattern");

export const cuts: CutRules = {
  nameKinds: (path) => [
    "identifier",
    "shorthand_property_identifier",
    ...(isTypeScript(path) ? ["type_identifier"] : []),
  ],
  namesBoundBy,
  isItem: (node) => isList(node.parent()),
  needsNoBrackets: ofKind(
    "identifier string template_string number true false null array object regex " +
      "call_expression member_expression subscript_expression new_expression parenthesized_expression",
  ),
  staysInPlace: (value) => value.text().startsWith("require("),
  namesModule(literal) {
    const [parent, call] = literal.ancestors();
    return kindOf(parent) === "import_statement" || loadsModule(call?.text() ?? "");
  },
};
