// Guesses where a break will show first. A wrong guess costs only time, since the other tests run too.
import { posix } from "node:path";
import { isTestFile } from "../files/kinds.ts";
import { type Clues, wordsIn } from "./clues.ts";
import type { Graph } from "./graph.ts";
import { spread } from "./spread.ts";

/** What each tie to the changes is worth, where the test with the most telling words gets 1 for those. */
const worth = { usedWord: 1 / 4, namesake: 1, importer: 1 / 4 };

/** What a file is about, so that `cart.js` and `test_cart.py` are about the same. */
const topicOf = (path: string) => posix.basename(path).replace(/^test[-_]|(?:[-_](?:test|spec))?\..*/g, "");

function tally(words: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** From 0 to 1 for each text. A word says more the fewer texts have it, and a little more with each use. */
function scoresByWords(texts: readonly string[], clues: readonly Clues[]): number[] {
  const weights = new Map([
    ...clues.flatMap(({ used }) => used.map((word) => [word, worth.usedWord] as const)),
    ...clues.flatMap(({ declared }) => declared.map((word) => [word, 1] as const)),
  ]);
  const uses = texts.map((text) => tally(wordsIn(text).filter((word) => weights.has(word))));
  const holders = tally(uses.flatMap((counts) => [...counts.keys()]));
  const valueIn = ([word, count]: [string, number]) =>
    ((weights.get(word) ?? 0) * Math.log(texts.length / (holders.get(word) ?? 1)) * count) / (count + 2);
  const sums = uses.map((counts) => [...counts].reduce((sum, use) => sum + valueIn(use), 0));
  const best = sums.reduce((most, sum) => Math.max(most, sum), 0);
  return sums.map((sum) => sum && sum / best);
}

/** The other tests that have to do with the changed files, the likeliest first. */
export function likelyTests(changed: readonly string[], clues: readonly Clues[], graph: Graph): string[] {
  const tests = spread(changed, graph.usersOf).filter((path) => isTestFile(path) && !changed.includes(path));
  const texts = tests.map((path) => graph.texts.get(path) ?? "");
  const byWords = scoresByWords(texts, clues);
  const [topics, importers] = [new Set(changed.map(topicOf)), new Set(changed.flatMap(graph.importersOf))];
  const byTies = (path: string) =>
    worth.namesake * Number(topics.has(topicOf(path))) + worth.importer * Number(importers.has(path));
  return tests
    .map((path, at) => ({ path, score: (byWords[at] ?? 0) + byTies(path) }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .map(({ path }) => path);
}
