import type { TestFile } from "@crossexamine/verifier";
import { findTargets, type Target } from "../mutants/aim.ts";
import { applyEdits, type Edit } from "../shared/edits.ts";
import { allPass } from "../shared/results.ts";
import type { Subject } from "../shared/subject.ts";
import { descendants, isFunction, isPython, kindOf, linesOf, type SyntaxNode, spanOf } from "../shared/syntax.ts";
import { runTest } from "../shared/trials.ts";

// A probe at the start of each fixed function prints a digest of its arguments, once for each of the first 60 that differ.
// It reads no getter and calls none of the product's code. Python prints at exit, when pytest has stopped capturing.

const javascriptProbe = (values: string) => `((cxValues) => { try {
const cxShow = (value, depth) => value === globalThis ? "" : Object(value) !== value || typeof value === "function" || value instanceof RegExp ? typeof value + String(value)
: depth > 4 ? "" : value instanceof Date ? value.getTime() : value instanceof Map || value instanceof Set ? cxShow(Array.from(value), depth + 1)
: "{" + Object.keys(value).slice(0, 100).map((key) => key + ":" + cxShow(Object.getOwnPropertyDescriptor(value, key).value, depth + 1)) + "}";
const cxDigest = cxShow(cxValues(), 0).split("").reduce((sum, each) => (sum * 31 + each.charCodeAt(0)) % 4294967291, 7);
const cxSeen = (globalThis.cxSeen = globalThis.cxSeen || new Set());
if (cxSeen.size < 60 && !cxSeen.has(cxDigest)) { cxSeen.add(cxDigest); process.stderr.write("cx-" + "input<" + cxDigest + ">\\n"); }
} catch (cxError) {} })(() => [${values}])`;

const pythonNote = `
import atexit, builtins, os, zlib
def show(value, depth):
    if value is None or isinstance(value, (str, bytes, int, float, complex, range)) or type(value).__module__ in ("datetime", "decimal", "fractions", "re"):
        return repr(value)
    if depth > 4 or hasattr(type(value), "__get__") or isinstance(value, type):
        return type(value).__name__
    if type(value) in (list, tuple, set, frozenset, dict):
        parts = [show(each, depth + 1) for each in list(value.items() if type(value) is dict else value)[:100]]
        return str(parts if type(value) in (list, tuple) else sorted(parts))
    state = object.__getstate__(value) if hasattr(object, "__getstate__") else vars(value)
    return type(value).__name__ + show(state, depth + 1)
def safely(value):
    try:
        return show(value, 1)
    except Exception:
        return ""
if not hasattr(builtins, "cx_seen"):
    builtins.cx_seen = set()
    atexit.register(lambda: os.write(2, "".join("cx-" + "input<%d>" % each for each in builtins.cx_seen).encode()))
if len(builtins.cx_seen) < 60:
    builtins.cx_seen.add(zlib.crc32(ascii([safely(each) for each in values]).encode()))
`;
const pythonProbe = `__import__("builtins").exec(${JSON.stringify(pythonNote)}, {"values": [*locals().values()]})`;

const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });

function argumentsOf(node: SyntaxNode): string {
  if (kindOf(node) !== "arrow_function")
    return node.field("name")?.text() === "constructor" ? "arguments" : "this, arguments";
  const list = node.field("parameters") ?? node.field("parameter");
  const names = (list ? [list, ...descendants(list, (each) => !/type/.test(kindOf(each)))] : []).filter((each) =>
    /^(?:identifier|shorthand_property_identifier_pattern)$/.test(kindOf(each)),
  );
  return names.map((name) => name.text()).join(", ");
}

function probesIn(node: SyntaxNode, path: string): Edit[] {
  const body = node.field("body");
  if (!body) return [];
  const { start, end } = spanOf(body);
  if (isPython(path)) {
    const isInline = linesOf(body)[0] === linesOf(node)[0];
    return [insert(start, `${pythonProbe}${isInline ? "; " : `\n${" ".repeat(body.range().start.column)}`}`)];
  }
  const probe = javascriptProbe(argumentsOf(node));
  return kindOf(body) === "statement_block"
    ? [insert(start + 1, `${probe};`)]
    : [insert(start, `(${probe}, `), insert(end, ")")];
}

function probed({ path, text, root, functions }: Target): [string, string] {
  const fixed = new Set(functions.map(({ lines }) => String(lines)));
  const nodes = [...descendants(root)].filter((node) => isFunction(node) && fixed.has(String(linesOf(node))));
  return [
    path,
    applyEdits(
      text,
      nodes.flatMap((node) => probesIn(node, path)),
    ),
  ];
}

/** Digests of the distinct inputs with which some tests call the fixed functions. Empty if they cannot be seen. */
export type InputReader = (test: TestFile, names: string[]) => Promise<string[]>;

export async function inputReader(subject: Subject): Promise<InputReader> {
  const files = Object.fromEntries((await findTargets(subject)).map(probed));
  return async (test, only) => {
    const trial = await runTest(subject, { snapshot: subject.fixed, test, only, files });
    return allPass(trial, only) ? [...new Set(trial.output.match(/cx-input<\d+>/g))].sort() : [];
  };
}
