import type { Pair } from "./corpus/index.ts";
import { languages } from "./corpus/index.ts";

const leastBy = <Item>(items: Item[], weight: (item: Item) => number) =>
  items.toSorted((a, b) => weight(a) - weight(b))[0];

/** Few attacks that cover every pair and, in each language, every kind. The same input gives the same choice. */
export function spreadAttacks<Attack extends { name: string }>(applicable: Map<Pair, Attack[]>): Map<Pair, Attack[]> {
  const chosen: { pair: Pair; attack: Attack }[] = [];
  const load = (pair: Pair) => chosen.filter((each) => each.pair === pair).length;
  for (const language of languages) {
    const options = [...applicable]
      .filter(([pair]) => pair.language === language)
      .flatMap(([pair, attacks]) => attacks.map((attack) => ({ pair, attack })));
    const kinds = [...new Set(options.map(({ attack }) => attack.name))];
    const byKind = kinds.map((name) => options.filter(({ attack }) => attack.name === name));
    // The kinds that fit the fewest pairs choose first.
    for (const ofKind of byKind.toSorted((a, b) => a.length - b.length)) {
      const choice = leastBy(ofKind, ({ pair }) => load(pair));
      if (choice) chosen.push(choice);
    }
    for (const option of options) if (load(option.pair) === 0) chosen.push(option);
  }
  const attacksOn = (pair: Pair) => chosen.filter((each) => each.pair === pair).map(({ attack }) => attack);
  return new Map([...applicable.keys()].map((pair) => [pair, attacksOn(pair)]));
}

/** Every refactor, and one bug of each category, with the languages in turn. */
export function spreadPairs(pairs: Pair[]): Pair[] {
  const bugs = pairs.filter(({ proof }) => proof);
  const categories = [...new Set(bugs.map(({ category }) => category))];
  const chosen = categories.map((category, n) => {
    const ofCategory = bugs.filter((bug) => bug.category === category);
    return ofCategory[n % ofCategory.length];
  });
  return pairs.filter((pair) => !pair.proof || chosen.includes(pair));
}
