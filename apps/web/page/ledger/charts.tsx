import type { Verdict } from "@crossexamine/core";
import { useState } from "preact/hooks";
import type { Chart, Counts } from "../../src/api.ts";
import { counted, number } from "../lib/format.ts";
import { allVerdicts, labelOf, seriesColours, seriesIn, totalOf } from "../parts/verdicts.tsx";

interface ChartProps {
  chart: Chart;
  verdicts: readonly Verdict[];
}

const mostAgents = 6;

const dateForms: Record<Chart["unit"], Intl.DateTimeFormatOptions> = {
  day: { month: "short", day: "numeric" },
  week: { month: "short", day: "numeric", year: "numeric" },
  month: { month: "short", year: "numeric" },
  year: { year: "numeric" },
};

const describe = (counts: Counts, verdicts: readonly Verdict[]) =>
  seriesIn(counts, verdicts)
    .map((series) => `${number(counts[series] ?? 0)} ${labelOf(series, counts[series])}`)
    .join(", ") || (totalOf(counts, allVerdicts) > 0 ? "only Cases that are not shown" : "no Cases");

interface BarProps {
  counts: Counts;
  verdicts: readonly Verdict[];
  /** The total that fills the whole length. */
  most: number;
  along: "width" | "height";
}

/** In pixels. Even the smallest bar has room for each of its colours. */
const leastPerSeries = 4;

export function Bar({ counts, verdicts, most, along }: BarProps) {
  const present = seriesIn(counts, verdicts);
  const share = (100 * totalOf(counts, verdicts)) / Math.max(1, most);
  return (
    <div class="bar" style={{ [along]: `max(${present.length * leastPerSeries}px, ${share}%)` }}>
      {present.map((series) => (
        <span key={series} class={seriesColours[series]} style={{ flexGrow: counts[series] }} />
      ))}
    </div>
  );
}

export function OverTime({ chart: { periods, unit }, verdicts }: ChartProps) {
  const [pointed, setPointed] = useState<number>();
  const most = Math.max(...periods.map(({ counts }) => totalOf(counts, verdicts)));
  const dates = periods.map(({ from }) =>
    new Date(from).toLocaleDateString("en", { ...dateForms[unit], timeZone: "UTC" }),
  );
  const readOut = (index: number) => `${dates[index]}: ${describe(periods[index]?.counts ?? {}, verdicts)}`;
  const last = periods.length - 1;

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) setPointed(Math.min(last, Math.max(0, (pointed ?? last) + step)));
  }
  return (
    <figure class="card">
      <figcaption>
        <span class="eyebrow" title="By when the claim was made, in your time zone">
          Verdicts by {unit}, local time
        </span>
        <small>{pointed === undefined ? `peak: ${counted(most, "Case")}` : readOut(pointed)}</small>
      </figcaption>
      <div class="plot">
        <div
          class="columns"
          role="slider"
          tabIndex={0}
          aria-label={`Verdicts by ${unit}`}
          aria-valuemax={last}
          aria-valuenow={pointed ?? last}
          aria-valuetext={readOut(pointed ?? last)}
          onKeyDown={onKeyDown}
          onFocus={() => setPointed(pointed ?? last)}
          onBlur={() => setPointed(undefined)}
          onPointerLeave={() => setPointed(undefined)}
        >
          {periods.map(({ from, counts }, index) => (
            <div
              key={from}
              class={index === pointed ? "column pointed" : "column"}
              onPointerEnter={() => setPointed(index)}
            >
              <Bar counts={counts} verdicts={verdicts} most={most} along="height" />
            </div>
          ))}
        </div>
        <div class="axis" aria-hidden="true">
          <span>{dates[0]}</span>
          <span>{dates[last]}</span>
        </div>
      </div>
    </figure>
  );
}

type AgentRow = Chart["agents"][number] & { total: number };

/** The first few, and one row for all the others. */
function withOthers(agents: AgentRow[]): AgentRow[] {
  if (agents.length <= mostAgents) return agents;
  const rest = agents.slice(mostAgents - 1);
  const others: AgentRow = { agent: `${rest.length} others`, counts: {}, total: 0 };
  for (const { counts, total } of rest) {
    others.total += total;
    for (const series of seriesIn(counts, allVerdicts))
      others.counts[series] = (others.counts[series] ?? 0) + (counts[series] ?? 0);
  }
  return [...agents.slice(0, mostAgents - 1), others];
}

export function ByAgent({ chart, verdicts }: ChartProps) {
  const busiestFirst = chart.agents
    .map((each) => ({ ...each, total: totalOf(each.counts, verdicts) }))
    .filter(({ total }) => total > 0)
    .sort((one, other) => other.total - one.total);
  const agents = withOthers(busiestFirst);
  const most = Math.max(...agents.map(({ total }) => total));
  return (
    <figure class="card">
      <figcaption>
        <span class="eyebrow">By agent</span>
      </figcaption>
      <ul class="bars">
        {agents.map(({ agent, counts, total }) => (
          <li key={agent} title={describe(counts, verdicts)}>
            <span>{agent === "unknown" ? "no agent" : agent}</span>
            <Bar counts={counts} verdicts={verdicts} most={most} along="width" />
            <small class="total">
              {counts.refuted && verdicts.includes("refuted") ? `${number(counts.refuted)} refuted of ` : ""}
              {number(total)}
            </small>
          </li>
        ))}
      </ul>
    </figure>
  );
}
