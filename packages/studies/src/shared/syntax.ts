import type { SgNode } from "@ast-grep/napi";
import { InputError, type LineRange } from "@crossexamine/core";
import { messageOf, once } from "@crossexamine/core/internal";
import type { Span } from "./edits.ts";

export type SyntaxNode = SgNode;
/** Parses a file's text by the language of its path. */
export type Parser = (path: string, text: string) => SyntaxNode;

export const isPython = (path: string): boolean => path.endsWith(".py");

function grammarOf(path: string): string {
  if (isPython(path)) return "python";
  if (path.endsWith(".tsx")) return "Tsx";
  return /\.[cm]?ts$/.test(path) ? "TypeScript" : "JavaScript";
}

async function load<T>(name: string, loader: () => Promise<T>): Promise<T> {
  try {
    return await loader();
  } catch (cause) {
    throw new InputError(
      `This study needs the native parser ${name}, which could not be loaded: ${messageOf(cause).split("\n")[0]}`,
      "Install Crossexamine again with its optional dependencies, on a platform that ast-grep supports.",
      { cause },
    );
  }
}

const astGrep = once(() => load("@ast-grep/napi", () => import("@ast-grep/napi")));

const registerPython = once(async () => {
  const { registerDynamicLanguage } = await astGrep();
  await load("@ast-grep/lang-python", async () => {
    const { default: python } = await import("@ast-grep/lang-python");
    registerDynamicLanguage({ python });
  });
});

/** A parser for the language of this path. ast-grep is native, so it is loaded only now. */
export async function parserFor(path: string): Promise<Parser> {
  const { parse } = await astGrep();
  if (isPython(path)) await registerPython();
  return (each, text) => parse(grammarOf(each), text).root();
}

export const kindOf = (node: SyntaxNode | null | undefined): string => String(node?.kind() ?? "");

export function spanOf(node: SyntaxNode): Span {
  const { start, end } = node.range();
  return { start: start.index, end: end.index };
}

export function linesOf(node: SyntaxNode): LineRange {
  const { start, end } = node.range();
  return [start.line + 1, end.line + 1];
}

export const touches = ([first, last]: LineRange, ranges: readonly LineRange[]): boolean =>
  ranges.some(([from, to]) => first <= to && from <= last);

/** The named nodes below this one, outer ones first. A node that `enter` declines is left out with all inside it. */
export function* descendants(node: SyntaxNode, enter = (_: SyntaxNode) => true): Generator<SyntaxNode> {
  for (const child of node.namedChildren().filter(enter)) {
    yield child;
    yield* descendants(child, enter);
  }
}

/** The nodes that reach into a line, outer ones first. */
export const nodesOn = (root: SyntaxNode, line: number): SyntaxNode[] => [
  ...descendants(root, (node) => touches(linesOf(node), [[line, line]])),
];

const statementLists = new Set(["program", "module", "statement_block", "block", "class_body"]);
const functions =
  /^(?:(?:generator_)?function_(?:declaration|expression|definition)|arrow_function|method_definition)$/;

export const isStatement = (node: SyntaxNode): boolean => statementLists.has(kindOf(node.parent()));
export const isFunction = (node: SyntaxNode): boolean => functions.test(kindOf(node));

/** The innermost statement in which a line starts. */
export function statementOn(root: SyntaxNode, text: string, line: number): SyntaxNode | undefined {
  const column = text.split("\n")[line - 1]?.search(/\S/) ?? 0;
  const startsInTime = (node: SyntaxNode) => linesOf(node)[0] < line || node.range().start.column <= column;
  return nodesOn(root, line).findLast((node) => isStatement(node) && startsInTime(node));
}

/** The grammar lets an empty Python block pass, and Python does not. */
export function countFaults(root: SyntaxNode, path: string): number {
  const blocks = isPython(path) ? root.findAll({ rule: { kind: "block" } }) : [];
  const empty = blocks.filter((block) => block.namedChildren().every((child) => kindOf(child) === "comment"));
  return root.findAll({ rule: { kind: "ERROR" } }).length + empty.length;
}
