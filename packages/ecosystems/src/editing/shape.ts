import type { SyntaxNode } from "../contract/syntax.ts";
import { kindOf } from "../syntax/nodes.ts";
import { descendants, isBareString, ofKind } from "./nodes.ts";
import { declarationsIn } from "./outline.ts";
import type { FileWithRules } from "./rules.ts";

const isLayout = ofKind("comment ; , ( )");
const isName = ofKind("identifier");

/** Collects the names that the file makes up. What it takes from the product keeps its name. */
function localsOf({ root, rules }: FileWithRules): Set<string> {
  const { bindingFields, isParameterList, isPart } = rules.shape;
  const fields = new Map(Object.entries(bindingFields));
  const binders = [...descendants(root)].flatMap((node) => {
    const field = fields.get(kindOf(node));
    return isParameterList(node) ? node : (field && node.field(field)) || [];
  });
  const own = binders.filter((node) => !isPart?.(node));
  return new Set(own.flatMap((node) => [node, ...descendants(node)].filter(isName).map((name) => name.text())));
}

export function shapeOf(file: FileWithRules): string {
  const { isMember, isWrapper, synonyms } = file.rules.shape;
  const locals = localsOf(file);
  const numbers = new Map<string, number>();
  const titles = new Set(declarationsIn(file, { subtests: true }).map(({ titleNode }) => titleNode?.id()));
  const write = (node: SyntaxNode): string => {
    const [kind, children] = [kindOf(node), node.children()];
    if (isLayout(node) || isBareString(node) || titles.has(node.id())) return "";
    if (kind === "string") return JSON.stringify(node.text().replace(/^(\w*)("""|'''|"|')(.*)\2$/s, "$1:$3"));
    if (children.length > 0) {
      const inner = children.map(write).filter(Boolean).join(" ");
      return isWrapper(node) ? inner : `(${kind} ${inner})`;
    }
    const text = node.text();
    if (!isName(node) || !locals.has(text) || isMember?.(node)) return synonyms?.get(kind) ?? text;
    if (!numbers.has(text)) numbers.set(text, numbers.size);
    return `#${numbers.get(text)}`;
  };
  return write(file.root);
}
