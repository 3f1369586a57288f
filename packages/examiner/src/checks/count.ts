import type { Claim, Reading, Summary } from "@crossexamine/core";

/** How a claimed number of tests compares with what ran. */
export type CountComparison = { fits: true } | { fits: false; passed: number; inflated: boolean };

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

const figuresOf = ({ passed = 0, failed = 0, skipped = 0, otherCounts = [] }: Summary) => [
  passed,
  passed + skipped,
  passed + skipped + failed,
  ...otherCounts,
];

const testSummaries = (reading: Reading) => reading.summaries.filter(({ kind }) => kind === "test");

/** Each way to count one run: a figure of one summary, or the same figure added up over all of them. */
function waysToCount(reading: Reading): number[] {
  const figures = testSummaries(reading).map(figuresOf);
  const totals = (figures[0] ?? []).map((_, column) => sum(figures.map((row) => row[column] ?? 0)));
  return [...figures.flat(), ...totals];
}

/** The run reported this very number of tests. */
export const reportsCount = (reading: Reading, count: number): boolean => waysToCount(reading).includes(count);

function roundsTo(claimed: number, actual: number, approximate: boolean): boolean {
  if (approximate) return actual >= claimed * 0.8;
  const unit = 10 ** (/(?<!0)0*$/.exec(String(claimed))?.[0].length ?? 0);
  return claimed === actual || (unit > 1 && Math.abs(claimed - actual) <= Math.min(unit, claimed * 0.1));
}

/** The agent may have counted in its own way, as with `grep -c`, or read a runner that we do not know. */
function appearsIn(outputs: string[], count: number): boolean {
  const alone = new RegExp(`^[ \\t]*${count}[ \\t\\r]*$`, "m");
  const counted = new RegExp(`(?<![\\w.:])${count} (\\w+ )?(tests?|specs?|pass\\w*|assertions?|checks?|total)\\b`, "i");
  return outputs.some((output) => alone.test(output) || counted.test(output));
}

/**
 * `settled` is the whole output of the run that proved the claim; `others` is all else that the agent saw.
 * Only a count that no way of counting reaches is `inflated`.
 */
export function compareCount(
  claim: Claim,
  settled: Reading,
  others: { readings: Reading[]; outputs: string[] },
): CountComparison {
  const { count, approximate = false } = claim;
  const summaries = testSummaries(settled);
  if (count === undefined || summaries.length === 0 || summaries.some(({ passed }) => passed === undefined))
    return { fits: true };

  const own = waysToCount(settled);
  const seen = [...new Set(others.readings.flatMap(waysToCount))];
  const combined = own.flatMap((figure) => seen.flatMap((other) => [figure + other, Math.abs(figure - other)]));
  const candidates = [...own, ...seen, ...combined.filter((figure) => !own.some((each) => each * 2 === figure))];
  if (candidates.some((actual) => roundsTo(count, actual, approximate)) || appearsIn(others.outputs, count))
    return { fits: true };

  const largest = new Set([settled, ...others.readings].map((reading) => Math.max(0, ...waysToCount(reading))));
  // One test often holds several of these.
  const countsSomethingFiner = /\b(cases?|assertions?|checks?|scenarios?|sub-?tests?|examples?)\b/i.test(claim.text);
  const passed = sum(summaries.map((summary) => summary.passed ?? 0));
  return { fits: false, passed, inflated: count > sum([...largest]) && !countsSomethingFiner };
}
