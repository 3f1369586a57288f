import type { Declaration, Import, NameLookup, ParsedFile, Syntax, SyntaxNode } from "../contract/syntax.ts";
import { kindOf, linesOf, nodesOf } from "../syntax/nodes.ts";

/** Elixir has no keywords for definitions: each is a call. */
export const calledName = (node: SyntaxNode | null): string => node?.field("target")?.text() ?? "";

const argumentsOf = (call: SyntaxNode) =>
  call
    .namedChildren()
    .find((child) => kindOf(child) === "arguments")
    ?.namedChildren()
    .filter((child) => kindOf(child) !== "comment") ?? [];

export const callsOf = ({ root }: ParsedFile, names: RegExp): SyntaxNode[] =>
  nodesOf(root, ["call"]).filter((node) => names.test(calledName(node)));

export const attributesOf = (file: ParsedFile, names: RegExp): SyntaxNode[] =>
  callsOf(file, names).filter((node) => node.prev()?.text() === "@");

const functions = /^def(?:p|macrop?|guardp?|delegate)?$/;
const modules = /^def(?:module|protocol)$/;

/** The head of a function's clause, without its guards. Undefined if its name is computed. */
export function headOf(definition: SyntaxNode): { name: string; parameters: SyntaxNode[] } | undefined {
  const [first] = argumentsOf(definition);
  const head = first?.field("operator")?.text() === "when" ? first.field("left") : first;
  const name = kindOf(head) === "call" ? calledName(head ?? null) : head?.text();
  return head && name && /^(?!unquote$)\w+[?!]?$/.test(name) ? { name, parameters: argumentsOf(head) } : undefined;
}

/** Searches go by words, so `valid?` counts as `valid`. */
const wordOf = (name: string) => name.replace(/[?!]$/, "");

function declarations(file: ParsedFile): Declaration[] {
  return callsOf(file, /^def/).flatMap((node): Declaration | [] => {
    const [word, lines] = [calledName(node), linesOf(node)];
    const module = modules.test(word) ? /\b\w+$/.exec(argumentsOf(node)[0]?.text() ?? "")?.[0] : undefined;
    if (module) return { name: module, kind: "class", lines, scope: "file", isPrivate: false };
    const head = functions.test(word) ? headOf(node) : undefined;
    const isPrivate = word.endsWith("p");
    return head
      ? { name: wordOf(head.name), kind: "function", lines, scope: "member", isPrivate, isClosed: isPrivate }
      : [];
  });
}

/** Each public function also with the numbers of arguments that it takes, since `total/2` and `total/3` are two. */
function exports(file: ParsedFile): string[] {
  const heads = callsOf(file, /^def(?:macro|guard|delegate)?$/).flatMap((node) => headOf(node) ?? []);
  const withArities = heads.flatMap(({ name, parameters }) => {
    const optional = parameters.filter((each) => each.field("operator")?.text() === "\\\\");
    return [0, ...optional].map((_, leftOut) => `${wordOf(name)}/${parameters.length - leftOut}`);
  });
  const names = file.declarations().flatMap(({ name, isPrivate }) => (isPrivate ? [] : name));
  return [...new Set([...names, ...withArities])];
}

function imports(file: ParsedFile): Import[] {
  return callsOf(file, /^(?:alias|import|require|use)$/).flatMap((node) => {
    const [, prefix = "", list] = /^([A-Z][\w.]*)(?:\{([^}]*)\})?$/.exec(argumentsOf(node)[0]?.text() ?? "") ?? [];
    const named = prefix ? (list?.match(/[\w.]+/g) ?? [""]).map((name) => prefix + name) : [];
    const pathOf = (module: string) =>
      module
        .replace(/(?<=[a-z\d])(?=[A-Z])/g, "_")
        .replaceAll(".", "/")
        .toLowerCase();
    return named.map((module) => ({ module, path: pathOf(module), lines: linesOf(node) }));
  });
}

const lookup: NameLookup = {
  exports,
  isBuiltIn: (member) => /^(?:init|child_spec|terminate|code_change|handle_\w+|__\w+__)$/.test(member),
  computedName: /\bapply\(|\bModule\.(?:safe_)?concat\b|\bunquote\(|\bto_(?:existing_)?atom\b/,
  // A look-up is seen however its name was put together, and macros may well compute their own names.
  canRename: () => false,
};

export const syntax: Syntax = {
  grammarOf: (path) => (/\.exs?$/.test(path) ? "elixir" : undefined),
  comments: ["comment"],
  strings: ["quoted_content"],
  documentation: (file) => attributesOf(file, /^(?:module|type)?doc$/).flatMap(argumentsOf),
  imports,
  declarations,
  lookup,
};
