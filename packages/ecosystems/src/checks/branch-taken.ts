// One script often holds all of a project's checks, and its first argument picks one.
import { type Case, parse } from "unbash";

const firstArgument = /^"?\$(?:1|\{1(?::?[-?][^}]*)?\})"?$/;

function asksForArgument({ word }: Case, before: string): boolean {
  const [, name] = /^"?\$\{?([A-Za-z_]\w*)\}?"?$/.exec(word.text) ?? [];
  const values = name
    ? [...before.matchAll(new RegExp(`\\b${name}=(\\S*)`, "g"))].map(([, value]) => value)
    : [word.text];
  return values.length === 1 && firstArgument.test(values[0] ?? "");
}

/** What a script may run for this first argument. Undefined unless a `case` at its top level names that argument. */
export function branchTaken(script: string, argument: string): string | undefined {
  const nodes = parse(script).commands.map(({ command }) => command);
  const textOf = ({ pos, end }: { pos: number; end: number }) => script.slice(pos, end);
  const choice = nodes
    .filter((node) => node.type === "Case")
    .find((node) => asksForArgument(node, script.slice(0, node.pos)));
  const branch = choice?.items.find(({ pattern }) => pattern.some(({ value }) => value === argument));
  if (!branch || (branch.terminator ?? ";;") !== ";;") return undefined;

  const taken = nodes
    .filter(({ type }) => type !== "Function")
    .map((node) => textOf(node === choice ? branch.body : node));
  const uncalled = new Set(nodes.filter((node) => node.type === "Function"));
  // The loop also reads the functions that it adds.
  for (const text of taken) {
    const used = new Set(text.match(/[\w:.-]+/g));
    for (const each of uncalled) if (used.has(each.name.value) && uncalled.delete(each)) taken.push(textOf(each));
  }
  return taken.join("\n");
}
