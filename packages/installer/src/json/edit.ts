import { createScanner, type Node } from "jsonc-parser";

// jsonc-parser's own edits format the neighbouring lines and drop comments. These touch no other byte,
// so that removing an item undoes appending it.

export const endOf = (node: Node): number => node.offset + node.length;

export const splice = (text: string, from: number, to: number, inserted = ""): string =>
  text.slice(0, from) + inserted + text.slice(to);

export const lineEndingOf = (text: string): string => (text.includes("\r\n") ? "\r\n" : "\n");

/** What stands between a container's brackets. */
export const interiorOf = (text: string, container: Node): string =>
  text.slice(container.offset + 1, endOf(container) - 1);

export const withInterior = (text: string, container: Node, interior: string): string =>
  splice(text, container.offset + 1, endOf(container) - 1, interior);

const indentStepOf = (text: string) => /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";

function indentAt(text: string, offset: number): string {
  const line = text.slice(text.lastIndexOf("\n", offset) + 1, offset);
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}

/** The commas and comments between two values. */
function tokensBetween(text: string, from: number, to: number): { offset: number; text: string }[] {
  const scanner = createScanner(text.slice(0, to), false);
  const tokens = [];
  for (scanner.setPosition(from); scanner.getPosition() < to; ) {
    const offset = scanner.getPosition();
    scanner.scan();
    tokens.push({ offset, text: text.slice(offset, scanner.getPosition()) });
  }
  return tokens.filter((token) => token.text.trim() !== "");
}

const commaBetween = (text: string, from: number, to: number) =>
  tokensBetween(text, from, to).find((token) => token.text === ",")?.offset;

/** `lead` is the line break and indentation before the item; without one it is written on a single line. */
function render(text: string, lead: string, value: unknown, key?: string): string {
  const step = lead ? indentStepOf(text) : "";
  const label = key === undefined ? "" : `${JSON.stringify(key)}:${lead ? " " : ""}`;
  return lead + label + JSON.stringify(value, null, step).replaceAll("\n", lead);
}

/** Adds a last element to an array, or with `key` a last member to an object, in the style of the file. */
export function appendItem(text: string, container: Node, value: unknown, key?: string): string {
  const interior = interiorOf(text, container);
  const position = container.offset + 1 + interior.trimEnd().length;
  const last = container.children?.at(-1);

  if (!last) {
    const outer = lineEndingOf(text) + indentAt(text, container.offset);
    const item = render(text, outer + indentStepOf(text), value, key);
    return interior.trim() ? splice(text, position, position, item) : withInterior(text, container, item + outer);
  }

  const lead = interior.includes("\n") ? lineEndingOf(text) + indentAt(text, last.offset) : "";
  const item = render(text, lead, value, key);
  const hasTrailingComma = commaBetween(text, endOf(last), position) !== undefined;
  if (hasTrailingComma) return splice(text, position, position, `${item},`);
  return splice(splice(text, position, position, item), endOf(last), endOf(last), ",");
}

/** Removes an element or a member's value with its key, along with one comma and the space before it. */
export function removeItem(text: string, node: Node): string {
  const item = node.parent?.type === "property" ? node.parent : node;
  const container = item.parent ?? item;
  const siblings = container.children ?? [];
  const previous = siblings[siblings.indexOf(item) - 1];
  const next = siblings[siblings.indexOf(item) + 1];

  const gapStart = previous ? endOf(previous) : container.offset + 1;
  const commaAfter = commaBetween(text, endOf(item), next?.offset ?? endOf(container) - 1);
  const rest = commaAfter === undefined ? text : splice(text, commaAfter, commaAfter + 1);

  // Taking the line break after a line comment would pull what follows the item into that comment.
  const followsLineComment = tokensBetween(text, gapStart, item.offset).at(-1)?.text.startsWith("//");
  const keepsSpace = followsLineComment && !/^[ \t]*\r?\n/.test(rest.slice(endOf(item)));
  const from = keepsSpace ? item.offset : text.slice(0, item.offset).trimEnd().length;
  const without = splice(rest, from, endOf(item));

  const commaBefore = commaAfter === undefined ? commaBetween(text, gapStart, item.offset) : undefined;
  return commaBefore === undefined ? without : splice(without, commaBefore, commaBefore + 1);
}
