import type { SyntaxNode } from "../../contract/syntax.ts";
import { insertAt } from "../../editing/nodes.ts";
import type { Probes } from "../../editing/rules.ts";
import { linesOf, spanOf } from "../../syntax/nodes.ts";

/** The product may catch errors, so the probe raises one that `except Exception` lets through. */
const stackProbe = `(lambda root: __import__("pytest").fail("cx-" + "stack<" + "|".join(
f.filename[len(root):] for f in reversed(__import__("traceback").extract_stack())
if f.filename.startswith(root) and "site-packages" not in f.filename and f.name != "<lambda>") + ">")
)(__import__("os").environ["CROSSEXAMINE_ROOT"] + "/")`;

/** It calls none of the product's code, and prints at exit, when pytest has stopped capturing. */
const noteInputs = `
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
const inputProbe = `__import__("builtins").exec(${JSON.stringify(noteInputs)}, {"values": [*locals().values()]})`;

const newLineAt = (node: SyntaxNode) => `\n${" ".repeat(node.range().start.column)}`;

export const probes: Probes = {
  stack: (statement) => [insertAt(spanOf(statement).start, stackProbe + newLineAt(statement))],
  inputs(routine, body) {
    const isInline = linesOf(body)[0] === linesOf(routine)[0];
    return [insertAt(spanOf(body).start, inputProbe + (isInline ? "; " : newLineAt(body)))];
  },
};
