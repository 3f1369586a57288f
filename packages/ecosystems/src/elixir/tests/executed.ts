import type { Executed, LineRange } from "@crossexamine/core";
import type { ParsedFile } from "../../contract/syntax.ts";
import { linesOf } from "../../syntax/nodes.ts";
import { attributesOf, calledName, callsOf, headOf } from "../syntax.ts";

const describing = /^(?:(?:module|type)?doc|spec|typep?|opaque|(?:macro)?callback|impl|deprecated|dialyzer)$/;

/** What ran of a file, given the names of its functions that were called. All outside them ran as it was compiled. */
export function executedIn(file: ParsedFile, calledNames: readonly string[]): Executed {
  // The machine counts no call of a function that was inlined, nor of one that a macro writes into another module.
  const inlined = attributesOf(file, /^compile$/).flatMap((node) => node.text().match(/\b\w+[?!]?(?=: \d)/g) ?? []);
  const clauses = callsOf(file, /^defp?$/).flatMap((node) => {
    const name = node.ancestors().some((outer) => calledName(outer) === "quote") ? undefined : headOf(node)?.name;
    return name === undefined || inlined.includes(name) ? [] : { name, lines: linesOf(node) };
  });
  const frames = callsOf(file, /^def(?:module|impl|protocol)$/)
    .flatMap(linesOf)
    .map((line): LineRange => [line, line]);
  const idle = [...clauses.map(({ lines }) => lines), ...attributesOf(file, describing).map(linesOf), ...frames];
  const loaded: LineRange[] = [];
  let next = 1;
  for (const [first, last] of [...idle.sort(([a], [b]) => a - b), [file.text.split("\n").length + 1, 0] as const]) {
    if (first > next) loaded.push([next, first - 1]);
    next = Math.max(next, last + 1);
  }
  const called = clauses.filter(({ name }) => calledNames.includes(name)).map(({ lines }) => lines);
  return { path: file.path, called, loaded };
}
