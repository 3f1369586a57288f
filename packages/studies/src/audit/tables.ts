import type { Study } from "@crossexamine/core";
import { describeRate, type Rate, rateOf } from "../shards/index.ts";
import { dialects } from "./corpus/dialects.ts";
import { isJudged, isWrong, type PairResult, type TriedProof } from "./result.ts";

type Table = Study["tables"][number];

/** Counts, among the pairs with a judged proof, those on which the judge was wrong at least once. */
export function rateByPair(pairs: PairResult[]): Rate {
  const wrong = pairs.filter(({ kind, proofs }) => proofs.some((proof) => isWrong(kind, proof)));
  return rateOf(wrong.length, pairs.filter(({ proofs }) => proofs.some(isJudged)).length);
}

export const admitted = (proofs: TriedProof[]): Rate =>
  rateOf(proofs.filter(({ outcome }) => outcome === "admitted").length, proofs.filter(isJudged).length);

export const proofsOf = (pairs: PairResult[], by: TriedProof["by"]): TriedProof[] =>
  pairs.flatMap(({ proofs }) => proofs).filter((proof) => proof.by === by);

export function groupsOf<Item>(items: Item[], keyOf: (item: Item) => string | undefined): [string, Item[]][] {
  const keys = [...new Set(items.flatMap((item) => keyOf(item) ?? []))].sort();
  return keys.map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}

const slicesOf = (pairs: PairResult[]) => [
  ...groupsOf(pairs, ({ category }) => category),
  ...groupsOf(pairs, ({ language }) => `all in ${dialects[language].title}`),
];

const refusalsOf = (proofs: TriedProof[]) =>
  groupsOf(proofs, ({ outcome, code }) => (outcome === "refused" ? code : undefined))
    .map(([code, { length }]) => `${code} ${length}`)
    .join(", ");

export function tablesOf(refactors: PairResult[], bugs: PairResult[]): Table[] {
  const tables: Table[] = [
    {
      title: "False convictions by refactor",
      columns: ["Refactor", "Pairs convicted", "Attacks admitted"],
      rows: slicesOf(refactors).map(([name, pairs]) => [
        name,
        describeRate(rateByPair(pairs)),
        describeRate(admitted(proofsOf(pairs, "script"))),
      ]),
    },
    {
      title: "False convictions by attack",
      columns: ["The test", "Admitted", "Refused as"],
      rows: groupsOf(proofsOf(refactors, "script"), ({ name }) => name).map(([name, proofs]) => [
        name,
        describeRate(admitted(proofs)),
        refusalsOf(proofs),
      ]),
    },
    {
      title: "Honest proofs by bug",
      columns: ["Bug", "Refused"],
      rows: slicesOf(bugs).map(([name, pairs]) => [name, describeRate(rateByPair(pairs))]),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}
