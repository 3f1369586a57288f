import type { TimelineRow } from "@crossexamine/ledger";
import type { Chart, Counts, Series } from "./api.ts";

const dayMs = 86_400_000;
const fewestDays = 14;

const dayOf = (time: number) => new Date(time).toISOString().slice(0, 10);

/** For each unit: the longest span that it is used for, and the first day of the period that holds a day. */
const units: { unit: Chart["unit"]; mostDays: number; startOf(day: string): string }[] = [
  { unit: "day", mostDays: 62, startOf: (day) => day },
  {
    unit: "week",
    mostDays: 62 * 7,
    startOf: (day) => dayOf(Date.parse(day) - ((new Date(day).getUTCDay() + 6) % 7) * dayMs),
  },
  { unit: "month", mostDays: 62 * 30, startOf: (day) => `${day.slice(0, 7)}-01` },
  { unit: "year", mostDays: Number.POSITIVE_INFINITY, startOf: (day) => `${day.slice(0, 4)}-01-01` },
];

interface SeriesRow extends Omit<TimelineRow, "verdict"> {
  series: Series;
}

function add(counts: Counts, { series, count }: SeriesRow): Counts {
  counts[series] = (counts[series] ?? 0) + count;
  return counts;
}

function inSeries(rows: readonly TimelineRow[], changes: readonly TimelineRow[]): SeriesRow[] {
  const keyOf = ({ day, verdict, agent }: TimelineRow) => `${day} ${verdict} ${agent}`;
  const changed = new Map(changes.map((row) => [keyOf(row), row.count]));
  return rows.flatMap((row) => {
    const count = changed.get(keyOf(row)) ?? 0;
    const parts: SeriesRow[] = [
      { ...row, series: row.verdict, count: row.count - count },
      { ...row, series: "change", count },
    ];
    return parts.filter((part) => part.count > 0);
  });
}

/**
 * Groups the ledger's daily counts, oldest first, into few enough periods to draw. `changes` are among them. `span`
 * holds the first and the last moment of a period that was chosen, on the same clock as the days.
 */
export function chartOf(
  rows: readonly TimelineRow[],
  changes: readonly TimelineRow[] = [],
  span?: readonly [number, number],
): Chart {
  const [since, now] = span?.map((time) => Date.parse(dayOf(time))) ?? [];
  const last = Math.max(Date.parse(rows.at(-1)?.day ?? ""), now ?? 0);
  const first = Math.min(Date.parse(rows[0]?.day ?? ""), since ?? last - (fewestDays - 1) * dayMs);
  const grouping = units.find(({ mostDays }) => (last - first) / dayMs < mostDays);
  if (!grouping) return { unit: "day", periods: [], agents: [], totals: {} };

  const periods = new Map<string, Counts>();
  const agents = new Map<string, Counts>();
  const totals: Counts = {};
  for (let time = first; time <= last; time += dayMs) periods.set(grouping.startOf(dayOf(time)), {});
  for (const row of inSeries(rows, changes)) {
    add(periods.get(grouping.startOf(row.day)) ?? {}, row);
    agents.set(row.agent, add(agents.get(row.agent) ?? {}, row));
    add(totals, row);
  }
  return {
    unit: grouping.unit,
    periods: [...periods].map(([from, counts]) => ({ from, counts })),
    agents: [...agents].map(([agent, counts]) => ({ agent, counts })),
    totals,
  };
}
