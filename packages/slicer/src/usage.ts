import { flattenEvents } from "./events.ts";
import { string } from "./json.ts";
import type { Turn, Usage } from "./model.ts";
import type { Recorded } from "./writer.ts";

const AMOUNTS = ["input", "cacheRead", "cacheWrite", "output", "reasoning", "cost"] as const;

const none = (): Usage => ({ input: 0, cacheRead: 0, cacheWrite: 0, output: 0 });
const plus = (a: number, b: number) => a + b;

function merge(into: Usage, from: Recorded<Usage>, combine: (a: number, b: number) => number): Usage {
  for (const name of AMOUNTS) {
    const amount = from[name];
    if (typeof amount === "number" && amount > 0 && amount < Infinity) into[name] = combine(into[name] ?? 0, amount);
  }
  return into;
}

/** One entry for each model that used anything. */
export function byModel(usages: Iterable<Usage>): Usage[] {
  const totals = new Map<string | undefined, Usage>();
  for (const usage of usages) {
    const { model } = usage;
    if (AMOUNTS.some((name) => usage[name]))
      totals.set(model, merge(totals.get(model) ?? { model, ...none() }, usage, plus));
  }
  return [...totals.values()];
}

/** Agents repeat a request's tokens while its reply streams, and the numbers only grow. */
export const withReport = (known: Usage | undefined, report: Recorded<Usage>): Usage =>
  merge(known ?? { model: string(report.model), ...none() }, report, Math.max);

const ofSubagents = ({ events }: Turn): Usage[] =>
  flattenEvents(events).flatMap((event) => (event.type === "tool" && event.subagent?.usage) || []);

/** Adds up the turns' tokens over all models. Those of subagents count only with `subagents`. */
export function totalUsage(turns: Iterable<Turn>, { subagents = false } = {}): Usage {
  const total = none();
  for (const turn of turns) {
    for (const usage of [...(turn.usage ?? []), ...(subagents ? ofSubagents(turn) : [])]) merge(total, usage, plus);
  }
  return total;
}
