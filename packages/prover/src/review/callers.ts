import { quoted } from "@crossexamine/nominator";
import { isTestPath, languageOf } from "@crossexamine/verifier/internal";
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
export function describeCallers(texts: Texts, names: readonly string[]): string[] {
  const wanted = names.filter((name) => name.length > 2 && !/^(?:__\w+__|constructor)$/.test(name)).slice(0, mostNames);
  const sources = [...texts]
    .filter(([path, text]) => languageOf(path) && !isTestPath(path) && wanted.some((name) => text.includes(name)))
    .filter(([path, text]) => !exclusionOf(path, [text]))
    .map(([path, text]) => ({ path, lines: linesOf(text), outline: outlineOf(linesOf(text)) }));
  const uses = wanted.flatMap((name) => {
    const found = sources.flatMap((source) =>
      linesWith(source.lines, [name]).flatMap((line) => {
        const caller = blocksAround(source.outline, line).at(-1);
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
