import { basename } from "node:path";
import type { Setup } from "@crossexamine/core";
import * as z from "zod/mini";
import { describeRate, rateOf } from "./shards/index.ts";
import { comparedCases } from "./shared/subject.ts";
import { counted, figuresOf, percent, short } from "./shared/wording.ts";
import { defineStudy, type StudySummary } from "./study.ts";

/** A project's shape is the set of manifests and lockfiles that it has. */
const shapeOf = ({ markers }: Setup) =>
  [...new Set(markers.map((path) => basename(path)))].sort().join(" + ") || "none";

function groupsBy(setups: readonly Setup[], keyOf: (setup: Setup) => string): [string, Setup[]][] {
  const groups = new Map<string, Setup[]>();
  for (const setup of setups) groups.get(keyOf(setup))?.push(setup) ?? groups.set(keyOf(setup), [setup]);
  return [...groups].sort(([a, some], [b, others]) => others.length - some.length || a.localeCompare(b));
}

function medianOf(values: number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

/** A reused installation was no attempt, and would flatter both the rate and the time. */
function summarise(setups: readonly Setup[]) {
  const ended = (wanted: Setup["result"]) => setups.filter(({ result }) => result === wanted);
  const [installed, failed, reused] = [ended("installed").length, ended("failed").length, ended("reused").length];
  const rate = rateOf(installed, installed + failed);
  return {
    installed,
    failed,
    reused,
    rate,
    medianMs: medianOf(ended("installed").map(({ durationMs }) => durationMs)),
  };
}

type Summary = ReturnType<typeof summarise>;

const summaryColumns = ["Installed (95% interval)", "Reused", "Median time"];
const cellsOf = ({ reused, rate, medianMs }: Summary) => [
  describeRate(rate),
  String(reused),
  medianMs === null ? "" : `${(medianMs / 1000).toFixed(1)} s`,
];

const byStrategy = (setups: readonly Setup[]) =>
  groupsBy(setups, ({ strategy }) => strategy).map(([strategy, some]) => ({ strategy, ...summarise(some) }));

/** What the records suggest for a shape on which a strategy failed last. `setups` come oldest first. */
function adviceFor([shape, setups]: [string, Setup[]]): string[] {
  const failing = groupsBy(setups, ({ strategy }) => strategy).filter(([, some]) => some.at(-1)?.result === "failed");
  const names = failing.map(([strategy]) => strategy);
  if (names.length === 0) return [];
  const [best] = byStrategy(setups)
    .filter(({ strategy, installed }) => installed > 0 && !names.includes(strategy))
    .sort((a, b) => b.rate.low - a.rate.low);
  const way = best
    ? `${best.strategy} worked ${best.installed} of ${counted(best.installed + best.failed, "time")}`
    : "if that lasts, install the dependencies yourself and leave out --install";
  return [`With ${shape}, the last installation by ${names.join(" and ")} failed; ${way}.`];
}

function summaryOf(setups: Setup[]): StudySummary {
  const [total, strategies, shapes] = [summarise(setups), byStrategy(setups), groupsBy(setups, shapeOf)];
  const byShape = shapes.flatMap(([shape, some]) => byStrategy(some).map((summary) => ({ shape, ...summary })));
  const failed = setups.filter(({ result }) => result === "failed");
  const failures = groupsBy(failed, ({ strategy, diagnostic = "" }) => `${strategy}: ${short(diagnostic, 200)}`);
  const attempts = counted(total.installed + total.failed, "installation");
  return {
    headline:
      total.rate.total === 0
        ? "Every recorded installation was reused, so there is no success rate."
        : `${total.installed} of ${attempts} succeeded (${percent(total.installed / total.rate.total)}), by ${counted(strategies.length, "strategy", "strategies")}.`,
    figures: figuresOf({ Records: setups.length, Reused: total.reused }),
    tables: [
      {
        title: "By strategy",
        columns: ["Strategy", ...summaryColumns],
        rows: strategies.map((each) => [each.strategy, ...cellsOf(each)]),
      },
      {
        title: "By project shape",
        columns: ["Shape", "Strategy", ...summaryColumns],
        rows: byShape.map((each) => [each.shape, each.strategy, ...cellsOf(each)]),
      },
      {
        title: "Commonest failures",
        columns: ["Times", "Cause"],
        rows: failures.slice(0, 10).map(([cause, some]) => [String(some.length), cause]),
      },
    ],
    notes: shapes.flatMap(adviceFor),
    data: { ...total, strategies, shapes: byShape },
  };
}

export const setups = defineStudy({
  name: "setups",
  summary: "how installing dependencies has gone, by strategy and project shape",
  description:
    "Sums up the installations that Cases recorded, whatever their verdict, and says what worked where one failed. " +
    "It runs nothing. Without a Case, it reads the whole ledger.",
  examples: ["", "3f9a"],
  withoutCase: true,
  options: z.object({}),
  flags: [],
  async run({ stored, lab }) {
    const recorded = (stored ? [stored] : comparedCases(lab)).flatMap((each) => each.setups ?? []);
    // The Cases of one review all carry the same records.
    const distinct = [...new Map(recorded.map((setup) => [JSON.stringify(setup), setup])).values()];
    if (distinct.length > 0) return summaryOf(distinct);
    return {
      headline: `${stored ? "This Case" : "The ledger"} records no installation.`,
      notes: ["`cx prove` and `cx review` record one for each state that they install, as with --install."],
      data: { ...summarise([]), strategies: [], shapes: [] },
    };
  },
});
