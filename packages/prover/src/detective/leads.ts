import { isInert, isTestPath, languageOf } from "@crossexamine/verifier/internal";
import { linesWith, wordsOf } from "../hunt/excerpts.ts";
import type { Texts } from "../hunt/texts.ts";
import { framesIn } from "./frames.ts";

export interface Leads {
  /** The product files that the report most likely concerns, each with its lines of interest. */
  files: { path: string; lines: number[] }[];
  /** The report's words that the product declares, the rarest first. */
  names: string[];
}

const mostFiles = 5;
const linesPerFile = 3;

const byProduct =
  /(?:^|\/)(?:vendor|third_party|node_modules|dist|examples?|docs?|benchmarks?)\/|\.min\.js$|\.d\.[cm]?ts$/;
/** A keyword counts only where a declaration can start: comments also speak of a "function to" or a "class and". */
const declaration =
  /(?:^[ \t]*(?:(?:export|default|declare|async|abstract|unsafe|const|return|pub(?:\(\w+\))?) )*|[=(:] ?(?:async )?)(?:def|class|function\*?|fn|func|struct|enum|trait|type|interface)[ \t]+(?:\([^()\n]{1,80}\) )?([\w$]+)|^(?:export )?(?:const|let|var) ([\w$]+)|^[ \t]{1,8}(?:(?:async|static|get|set|public|private) )*([\w$]+)\([^()\n]{0,200}\)[^\n{;]{0,80}\{/gm;
const statementWords = new Set(["if", "for", "while", "switch", "catch"]);

export const isProduct = (path: string): boolean =>
  languageOf(path) !== undefined && !isTestPath(path) && !isInert(path);

/** `parseURL` is also found by "parse" and by "URLs". */
function termsOf(text: string): string[] {
  return wordsOf(text).flatMap((word) => {
    const parts = word.split(/_|(?<=[a-z\d])(?=[A-Z])/).filter((part) => part.length > 2);
    return (parts.length > 1 ? [word, ...parts] : parts).map((term) => term.toLowerCase().replace(/s$/, ""));
  });
}

function readSource(path: string, text: string, wanted: ReadonlySet<string>) {
  const terms = termsOf(text);
  const counts = new Map<string, number>();
  for (const term of terms) if (wanted.has(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
  const declarations = [...text.matchAll(declaration)]
    .map((match) => ({ name: match[1] ?? match[2] ?? match[3] ?? "", index: match.index }))
    .filter(({ name }) => !statementWords.has(name));
  const declared = new Set(declarations.map(({ name }) => name));
  return { path, text, counts, declarations, declared, length: terms.length, pathTerms: new Set(termsOf(path)) };
}

type Source = ReturnType<typeof readSource>;

const rarityAmong = (sources: readonly Source[], holds: (source: Source) => boolean) =>
  Math.log(1 + sources.length / (1 + sources.filter(holds).length));

/** BM25, with more for a file that declares a word of the report or is named after one. */
function scorer(sources: readonly Source[], terms: readonly string[], names: ReadonlyMap<string, number>) {
  const usualLength = sources.reduce((total, { length }) => total + length, 1) / sources.length;
  const rarities = terms.map((term) => ({ term, rarity: rarityAmong(sources, ({ counts }) => counts.has(term)) }));
  return ({ path, counts, declared, length, pathTerms }: Source) => {
    const damping = 1.2 * (0.25 + (0.75 * length) / usualLength);
    let score = 0;
    for (const { term, rarity } of rarities) {
      const count = counts.get(term) ?? 0;
      score += rarity * ((2.2 * count) / (count + damping) + Number(pathTerms.has(term)));
    }
    for (const [name, rarity] of names) if (declared.has(name)) score += 2 * rarity;
    return byProduct.test(path) ? score / 4 : score;
  };
}

/** The declarations that the report names, then the next one that it describes, such as a method of a named class. */
function linesOfInterest({ text, declarations, counts }: Source, names: readonly string[], words: readonly string[]) {
  const named = names.flatMap((wanted) => declarations.find(({ name }) => name === wanted) ?? []);
  const isDescribed = (name: string) => termsOf(name).length > 0 && termsOf(name).every((term) => counts.has(term));
  const described = declarations.filter(({ name, index }) => index > (named[0]?.index ?? -1) && isDescribed(name));
  const chosen = [...new Set([...named.slice(0, 1), ...described.slice(0, 1), ...named])];
  if (chosen.length === 0) return linesWith(text.split("\n"), words);
  return chosen.map(({ index }) => text.slice(0, index).split("\n").length);
}

/** Where to look first, by the report's stack frames and then by its words. It needs no model. */
export function findLeads(report: string, texts: Texts): Leads {
  const paths = [...texts.keys()].filter(isProduct);
  const terms = new Set(termsOf(report));
  const sources = paths.map((path) => readSource(path, texts.get(path) ?? "", terms));
  const words = [...new Set(wordsOf(report))].filter((word) => word.length > 2).sort((a, b) => b.length - a.length);
  const rarities = words
    .filter((word) => sources.some(({ declared }) => declared.has(word)))
    .map((name) => [name, rarityAmong(sources, ({ text }) => text.includes(name))] as const)
    .sort(([, one], [, other]) => other - one);
  const names = rarities.map(([name]) => name);

  const scoreOf = scorer(sources, [...terms], new Map(rarities));
  const ranked = sources
    .map((source) => ({ source, score: scoreOf(source) }))
    .sort((one, other) => other.score - one.score)
    .filter(({ score }, _, [best]) => score > (best?.score ?? 0) / 5)
    .slice(0, mostFiles);

  const lines = new Map<string, number[]>();
  const add = (path: string, more: number[]) => lines.set(path, [...(lines.get(path) ?? []), ...more]);
  for (const { path, line } of framesIn(report, paths)) add(path, [line]);
  for (const { source } of ranked) add(source.path, linesOfInterest(source, names, words));
  const files = [...lines].slice(0, mostFiles).map(([path, all]) => ({ path, lines: all.slice(0, linesPerFile) }));
  return { files, names };
}
