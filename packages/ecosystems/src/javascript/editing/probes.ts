import type { SyntaxNode } from "../../contract/syntax.ts";
import { descendants, insertAt, ofKind } from "../../editing/nodes.ts";
import type { Probes } from "../../editing/rules.ts";
import { kindOf, spanOf } from "../../syntax/nodes.ts";

/** The product may catch the error, so the probe also prints its text. */
const stackProbe = `{ Error.stackTraceLimit = 100;
const cxFiles = new Error().stack.split("\\n").filter((line) => !line.includes("node_modules"))
.map((line) => (line.split(process.env.CROSSEXAMINE_ROOT + "/")[1] || "").split(/[:?]/)[0]).filter(Boolean);
const cxText = "cx-" + "stack<" + cxFiles.join("|") + ">"; process.stderr.write(cxText); throw new Error(cxText); }`;

/** It reads no getter and calls none of the product's code. */
const inputProbe = (values: string) => `((cxValues) => { try {
const cxShow = (value, depth) => value === globalThis ? "" : Object(value) !== value || typeof value === "function" || value instanceof RegExp ? typeof value + String(value)
: depth > 4 ? "" : value instanceof Date ? value.getTime() : value instanceof Map || value instanceof Set ? cxShow(Array.from(value), depth + 1)
: "{" + Object.keys(value).slice(0, 100).map((key) => key + ":" + cxShow(Object.getOwnPropertyDescriptor(value, key).value, depth + 1)) + "}";
const cxDigest = cxShow(cxValues(), 0).split("").reduce((sum, each) => (sum * 31 + each.charCodeAt(0)) % 4294967291, 7);
const cxSeen = (globalThis.cxSeen = globalThis.cxSeen || new Set());
if (cxSeen.size < 60 && !cxSeen.has(cxDigest)) { cxSeen.add(cxDigest); process.stderr.write("cx-" + "input<" + cxDigest + ">\\n"); }
} catch (cxError) {} })(() => [${values}])`;

const isParameter = ofKind("identifier shorthand_property_identifier_pattern");

function argumentsOf(node: SyntaxNode): string {
  // A constructor may not read `this` before it has called `super`.
  if (kindOf(node) !== "arrow_function")
    return node.field("name")?.text() === "constructor" ? "arguments" : "this, arguments";
  const list = node.field("parameters") ?? node.field("parameter");
  const names = list ? [list, ...descendants(list, (each) => !/type/.test(kindOf(each)))].filter(isParameter) : [];
  return names.map((name) => name.text()).join(", ");
}

export const probes: Probes = {
  stack: (statement) =>
    kindOf(statement.parent()) === "class_body" ? [] : [insertAt(spanOf(statement).start, stackProbe)],
  inputs(routine, body) {
    const [{ start, end }, probe] = [spanOf(body), inputProbe(argumentsOf(routine))];
    return kindOf(body) === "statement_block"
      ? [insertAt(start + 1, `${probe};`)]
      : [insertAt(start, `(${probe}, `), insertAt(end, ")")];
  },
};
