import {
  type Declaration,
  holdsOnlyTypes,
  isInert,
  isInstalledPackage,
  isTestable,
  isTestPath,
  loadParser,
  type ParsedFile,
} from "@crossexamine/ecosystems";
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

/** Parsing costs more than counting words, so only the files that share the most words with the report are parsed. */
const mostParsed = 100;
const sideFolder = /(?:^|\/)(?:third_party|dist|examples?|docs?|benchmarks?)\/|\.min\.\w+$/;

/** A bug is seldom in what was copied, built or written only to illustrate. */
const isByProduct = (path: string) => sideFolder.test(path) || isInstalledPackage(path) || holdsOnlyTypes(path);

export const isProduct = (path: string): boolean => isTestable(path) && !isTestPath(path) && !isInert(path);

/** `parseURL` is also found by "parse" and by "URLs". */
function termsOf(text: string): string[] {
  return wordsOf(text).flatMap((word) => {
    const parts = word.split(/_|(?<=[a-z\d])(?=[A-Z])/).filter((part) => part.length > 2);
    return (parts.length > 1 ? [word, ...parts] : parts).map((term) => term.toLowerCase().replace(/s$/, ""));
  });
}

interface Source {
  path: string;
  text: string;
  /** How often it holds each of the report's terms. */
  counts: Map<string, number>;
  /** How many terms it has in all. */
  length: number;
  pathTerms: Set<string>;
  /** Empty unless it was parsed. */
  declarations: Declaration[];
}

function readSource(path: string, text: string, wanted: ReadonlySet<string>): Source {
  const terms = termsOf(text);
  const counts = new Map<string, number>();
  for (const term of terms) if (wanted.has(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
  return { path, text, counts, declarations: [], length: terms.length, pathTerms: new Set(termsOf(path)) };
}

/** What another file could name: no local variable, and no field. */
const declarationsIn = (file: ParsedFile | undefined) =>
  file?.declarations().filter(({ kind, scope }) => kind !== "value" || scope === "file") ?? [];

const declares = ({ declarations }: Source, name: string) => declarations.some((each) => each.name === name);

const rarityAmong = (sources: readonly Source[], holds: (source: Source) => boolean) =>
  Math.log(1 + sources.length / (1 + sources.filter(holds).length));

/** BM25, with more for a file that declares one of `names`, each given with its rarity, or is named after a term. */
function scorer(sources: readonly Source[], terms: readonly string[]) {
  const usualLength = sources.reduce((total, { length }) => total + length, 1) / sources.length;
  const rarities = terms.map((term) => ({ term, rarity: rarityAmong(sources, ({ counts }) => counts.has(term)) }));
  return (source: Source, names: readonly (readonly [string, number])[]) => {
    const { path, counts, length, pathTerms } = source;
    const damping = 1.2 * (0.25 + (0.75 * length) / usualLength);
    let score = 0;
    for (const { term, rarity } of rarities) {
      const count = counts.get(term) ?? 0;
      score += rarity * ((2.2 * count) / (count + damping) + Number(pathTerms.has(term)));
    }
    for (const [name, rarity] of names) if (declares(source, name)) score += 2 * rarity;
    return isByProduct(path) ? score / 4 : score;
  };
}

/** The declarations that the report names, then the next one that it describes, such as a method of a named class. */
function linesOfInterest({ text, declarations, counts }: Source, names: readonly string[], words: readonly string[]) {
  const named = names.flatMap((wanted) => declarations.find(({ name }) => name === wanted) ?? []);
  const isDescribed = (name: string) => termsOf(name).length > 0 && termsOf(name).every((term) => counts.has(term));
  const described = declarations.filter(({ name, lines }) => lines[0] > (named[0]?.lines[0] ?? 0) && isDescribed(name));
  const chosen = [...new Set([...named.slice(0, 1), ...described.slice(0, 1), ...named])];
  if (chosen.length === 0) return linesWith(text.split("\n"), words);
  return chosen.map(({ lines }) => lines[0]);
}

/** Where to look first, by the report's stack frames and then by its words. It needs no model. */
export async function findLeads(report: string, texts: Texts): Promise<Leads> {
  const paths = [...texts.keys()].filter(isProduct);
  const terms = new Set(termsOf(report));
  const sources = paths.map((path) => readSource(path, texts.get(path) ?? "", terms));
  const words = [...new Set(wordsOf(report))].filter((word) => word.length > 2).sort((a, b) => b.length - a.length);
  const scoreOf = scorer(sources, [...terms]);
  const rank = (names: Parameters<typeof scoreOf>[1]) =>
    sources.map((source) => ({ source, score: scoreOf(source, names) })).sort((one, other) => other.score - one.score);

  const parse = await loadParser(paths);
  for (const { source } of rank([]).slice(0, mostParsed)) {
    source.declarations = declarationsIn(parse(source.path, source.text));
  }
  const rarities = words
    .filter((word) => sources.some((source) => declares(source, word)))
    .map((name) => [name, rarityAmong(sources, ({ text }) => text.includes(name))] as const)
    .sort(([, one], [, other]) => other - one);
  const names = rarities.map(([name]) => name);

  const ranked = rank(rarities)
    .filter(({ score }, _, [best]) => score > (best?.score ?? 0) / 5)
    .slice(0, mostFiles);

  const lines = new Map<string, number[]>();
  const add = (path: string, more: number[]) => lines.set(path, [...(lines.get(path) ?? []), ...more]);
  for (const { path, line } of framesIn(report, paths)) add(path, [line]);
  for (const { source } of ranked) add(source.path, linesOfInterest(source, names, words));
  const files = [...lines].slice(0, mostFiles).map(([path, all]) => ({ path, lines: all.slice(0, linesPerFile) }));
  return { files, names };
}
