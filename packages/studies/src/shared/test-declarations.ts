import { descendants, isStatement, kindOf, type SyntaxNode } from "./syntax.ts";

/** A test or a group of tests. `title` is absent where only a run can tell it. */
export interface Declared {
  node: SyntaxNode;
  title?: string;
  isGroup: boolean;
}

const declaringCall = /^(?:await )?(?:t\.)?[xf]?(it|test|specify|describe|context|suite)\b/;

export const withoutDecorators = (node: SyntaxNode): SyntaxNode => node.field("definition") ?? node;

function inPython(node: SyntaxNode): Declared | undefined {
  const definition = withoutDecorators(node);
  const title = definition.field("name")?.text() ?? "";
  if (kindOf(definition) === "function_definition" && title.startsWith("test")) return { node, title, isGroup: false };
  const holdsTests = kindOf(definition) === "class_definition" && /\bdef test/.test(definition.text());
  return holdsTests ? { node, title, isGroup: true } : undefined;
}

function inJavaScript(node: SyntaxNode): Declared | undefined {
  const [call] = kindOf(node) === "expression_statement" ? node.namedChildren() : [];
  const word = kindOf(call) === "call_expression" ? declaringCall.exec(node.text())?.[1] : undefined;
  if (!word) return undefined;
  const title = /^(["'`])([^%$\\]*)\1$/.exec(call?.field("arguments")?.namedChildren()[0]?.text() ?? "")?.[2];
  return { node, title, isGroup: /describe|context|suite/.test(word) };
}

export const declaredBy = (node: SyntaxNode): Declared | undefined =>
  isStatement(node) ? (inPython(node) ?? inJavaScript(node)) : undefined;

export const isPartOf = (name: string, { title }: Declared): boolean =>
  name.split(" > ").some((part) => part === title?.trim() || part.replace(/\[.*\]$| #\d+$/s, "") === title);

/** The declarations in a file, outer ones first, without what lies inside those that `isShut`. */
export function declarationsIn(root: SyntaxNode, isShut: (declared: Declared) => boolean): Declared[] {
  const found: Declared[] = [];
  const enter = (node: SyntaxNode) => {
    const declared = declaredBy(node);
    if (declared) found.push(declared);
    return !declared || !isShut(declared);
  };
  Array.from(descendants(root, enter));
  return found;
}

export const linesOfCode = (text: string): number =>
  text.split("\n").filter((line) => !/^\s*(?:$|#|\/\/|\/\*|\*)/.test(line)).length;
