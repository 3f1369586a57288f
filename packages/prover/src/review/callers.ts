import { once } from "@crossexamine/core/internal";
import { ecosystems, isTestable, isTestPath, type Parser } from "@crossexamine/ecosystems";
import { quoted } from "@crossexamine/nominator";
import { excerptAround, linesWith } from "../hunt/excerpts.ts";
import type { Texts } from "../hunt/texts.ts";
import { linesOf } from "./edits.ts";
import { blocksAround, outlineOf } from "./outline.ts";
import { exclusionOf } from "./triage.ts";

const mostNames = 12;
const usesPerName = 4;
/** A name that is used more often is a common word, and its uses say nothing. */
const commonAbove = 60;
const reach = 3;

/** Where the product uses these functions, each use under the first line of the function that holds it. */
export function describeCallers(texts: Texts, names: readonly string[], parse: Parser): string[] {
  // The language calls these by itself, so their callers do not spell them.
  const isImplicit = (name: string) =>
    name.startsWith("__") || ecosystems().some(({ source }) => source?.constructorName === name);
  const wanted = names.filter((name) => name.length > 2 && !isImplicit(name)).slice(0, mostNames);
  const sources = [...texts]
    .filter(([path, text]) => isTestable(path) && !isTestPath(path) && wanted.some((name) => text.includes(name)))
    .filter(([path, text]) => !exclusionOf(path, [text]))
    .map(([path, text]) => ({ path, lines: linesOf(text), outline: once(() => outlineOf(parse(path, text))) }));
  const uses = wanted.flatMap((name) => {
    const found = sources.flatMap((source) =>
      linesWith(source.lines, [name]).flatMap((line) => {
        const caller = blocksAround(source.outline(), line).at(-1);
        return caller && caller.name !== name ? { source, lines: [caller.first + reach, line] } : [];
      }),
    );
    return found.length > commonAbove ? [] : found.slice(0, usesPerName);
  });
  return sources.flatMap((source) => {
    const centres = uses.filter((use) => use.source === source).flatMap(({ lines }) => lines);
    return centres.length > 0
      ? quoted("callers", `${source.path}\n${excerptAround(source.lines, centres, reach)}`)
      : [];
  });
}
