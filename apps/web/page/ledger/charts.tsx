import type { Verdict } from "@crossexamine/core";
import { useState } from "preact/hooks";
import type { Chart, Counts } from "../../src/api.ts";
import { counted, number } from "../lib/format.ts";
import { labelOf, seriesColours, seriesIn, totalOf } from "../parts/verdicts.tsx";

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
    .join(", ") || "no Cases";

interface BarProps {
  counts: Counts;
  verdicts: readonly Verdict[];
  /** The total that fills the whole length. */
  most: number;
  along: "width" | "height";
}

export const Bar = ({ counts, verdicts, most, along }: BarProps) => (
  <div class="bar" style={{ [along]: `max(2px, ${(100 * totalOf(counts, verdicts)) / Math.max(1, most)}%)` }}>
    {seriesIn(counts, verdicts).map((series) => (
      <span key={series} class={seriesColours[series]} style={{ flexGrow: counts[series] }} />
    ))}
  </div>
);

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
        <span class="eyebrow">Verdicts by {unit}</span>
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

export function ByAgent({ chart, verdicts }: ChartProps) {
  const agents = chart.agents
    .map((each) => ({ ...each, total: totalOf(each.counts, verdicts) }))
    .filter(({ total }) => total > 0)
    .sort((one, other) => other.total - one.total);
  return (
    <figure class="card">
      <figcaption>
        <span class="eyebrow">By agent</span>
        {agents.length > mostAgents && (
          <small>
            the busiest {mostAgents} of {agents.length}
          </small>
        )}
      </figcaption>
      <ul class="bars">
        {agents.slice(0, mostAgents).map(({ agent, counts, total }) => (
          <li key={agent} title={describe(counts, verdicts)}>
            <span>{agent === "unknown" ? "no agent" : agent}</span>
            <Bar counts={counts} verdicts={verdicts} most={agents[0]?.total ?? 0} along="width" />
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
