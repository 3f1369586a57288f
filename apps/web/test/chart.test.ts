import { expect, test } from "vitest";
import { chartOf } from "../src/chart.ts";

const row = (day, count = 1, verdict = "proven", agent = "codex") => ({ day, count, verdict, agent });

test("fills the days without Cases, and totals by verdict and by agent", () => {
  const chart = chartOf([
    row("2026-03-01", 2),
    row("2026-03-03", 3, "refuted"),
    row("2026-03-03", 4, "refuted", "aider"),
  ]);
  expect(chart.periods).toHaveLength(14);
  expect(chart.periods.slice(-3).map(({ counts }) => counts)).toEqual([{ proven: 2 }, {}, { refuted: 7 }]);
  expect(chart.totals).toEqual({ proven: 2, refuted: 7 });
  expect(chart.agents).toEqual([
    { agent: "codex", counts: { proven: 2, refuted: 3 } },
    { agent: "aider", counts: { refuted: 4 } },
  ]);
  expect(chartOf([]).periods).toEqual([]);
});

test("counts proven changes of behaviour apart from what else is proven", () => {
  const changes = [row("2026-03-01", 2), row("2026-03-03", 1)];
  const chart = chartOf([row("2026-03-01", 2), row("2026-03-03", 3), row("2026-03-03", 1, "refuted")], changes);
  expect(chart.periods.at(-3).counts).toEqual({ change: 2 });
  expect(chart.totals).toEqual({ change: 3, proven: 2, refuted: 1 });
});

test.each([
  ["2026-02-01", "day", "2026-02-01"],
  ["2025-11-02", "week", "2025-10-27"],
  ["2023-05-17", "month", "2023-05-01"],
  ["1999-05-17", "year", "1999-01-01"],
])("a ledger that starts on %s is drawn by %s", (first, unit, from) => {
  const chart = chartOf([row(first), row("2026-03-03")]);
  expect(chart.unit).toBe(unit);
  expect(chart.periods[0]).toEqual({ from, counts: { proven: 1 } });
  expect(chart.periods.at(-1).counts).toEqual({ proven: 1 });
  expect(chart.periods.length).toBeLessThan(65);
});
