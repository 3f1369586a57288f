import * as z from "zod/mini";
import { Table } from "./documents.ts";

type Combination = Record<string, unknown>;

const mostCombinations = 256;
const tables = (value: unknown) => z.array(Table).safeParse(value).data ?? [];
const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Every way to take one value of each list. */
export function product(lists: Record<string, unknown[]>): Combination[] {
  return Object.entries(lists).reduce<Combination[]>(
    (made, [name, values]) =>
      made.flatMap((each) => values.map((value) => ({ ...each, [name]: value }))).slice(0, mostCombinations),
    [{}],
  );
}

/** The jobs of a matrix of GitHub Actions. A list that an expression computes gives an unknown value. */
export function combinationsOf({ include, exclude, ...axes }: Combination): Combination[] {
  const lists = Object.entries(axes).map(([name, values]) => [name, Array.isArray(values) ? values : [values]]);
  const kept = (lists.length > 0 ? product(Object.fromEntries(lists)) : []).filter(
    (each) => !tables(exclude).some((rule) => Object.entries(rule).every(([name, value]) => isSame(each[name], value))),
  );
  const added: Combination[] = [];
  for (const extra of tables(include)) {
    const fitting = kept.filter((each) =>
      Object.entries(extra).every(([name, value]) => !(name in axes) || isSame(each[name], value)),
    );
    for (const each of fitting) Object.assign(each, extra);
    if (fitting.length === 0) added.push(extra);
  }
  return [...kept, ...added];
}
