/** A share of trials, with its 95% Wilson score interval. */
export interface Rate {
  count: number;
  total: number;
  low: number;
  high: number;
}

const z95 = 1.959964;

/** With no trials, the interval is the whole range. */
export function rateOf(count: number, total: number): Rate {
  if (total === 0) return { count, total, low: 0, high: 1 };
  const centre = count + z95 ** 2 / 2;
  const margin = z95 * Math.sqrt((count * (total - count)) / total + z95 ** 2 / 4);
  const bound = (numerator: number) => numerator / (total + z95 ** 2);
  return {
    count,
    total,
    low: count === 0 ? 0 : bound(centre - margin),
    high: count === total ? 1 : bound(centre + margin),
  };
}

const percent = (share: number) => `${Number((share * 100).toFixed(1))}%`;

/** Such as "1 of 40, 2.5% (0.4% to 12.9%)". */
export function describeRate({ count, total, low, high }: Rate): string {
  if (total === 0) return "not measured";
  return `${count} of ${total}, ${percent(count / total)} (${percent(low)} to ${percent(high)})`;
}
