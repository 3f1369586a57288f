import type { Verdict } from "@crossexamine/core";
import { type Standing, verdictLabels } from "@crossexamine/report/wording";
import type { Counts, Series } from "../../src/api.ts";
import { number } from "../lib/format.ts";

/** In the order of the charts and the filters: what needs attention first. */
export const seriesColours: Record<Series, string> = {
  refuted: "bad",
  change: "changed",
  warning: "caution",
  blocked: "held",
  proven: "good",
  insufficient_evidence: "quiet",
  overridden: "faint",
  advisory: "faint",
};

const allSeries = Object.keys(seriesColours) as Series[];

export const allVerdicts = allSeries.filter((series) => series !== "change");

/** The series that these verdicts make up, as far as they have a Case. */
export const seriesIn = (counts: Counts, verdicts: readonly Verdict[]): Series[] =>
  allSeries.filter((series) => counts[series] && verdicts.includes(series === "change" ? "proven" : series));

export const labelOf = (series: Series, count = 0): string =>
  series === "change" ? `behaviour change${count === 1 ? "" : "s"}` : verdictLabels[series];

/** With nothing chosen, everything that could be checked is shown. */
export const shownVerdicts = (chosen: readonly Verdict[]): Verdict[] =>
  allVerdicts.filter((verdict) => (chosen.length > 0 ? chosen.includes(verdict) : verdict !== "advisory"));

export const totalOf = (counts: Counts, verdicts: readonly Verdict[]): number =>
  seriesIn(counts, verdicts).reduce((sum, series) => sum + (counts[series] ?? 0), 0);

export const Badge = ({ label, mark, tone }: Standing) => (
  <span class={`badge ${tone}`}>
    <span aria-hidden="true">{mark}</span>
    <span>{label}</span>
  </span>
);

function Legend({ counts, verdict }: { counts: Counts; verdict: Verdict }) {
  const present = seriesIn(counts, [verdict]);
  return (present.length > 0 ? present : [verdict]).map((series) => (
    <span key={series} class={seriesColours[series]}>
      {labelOf(series, counts[series])} <b>{number(counts[series] ?? 0)}</b>
    </span>
  ));
}

interface ChipsProps {
  counts: Counts;
  chosen: readonly Verdict[];
  onChange(chosen: Verdict[]): void;
}

/** The filter by verdict, which is also the charts' legend. */
export function VerdictChips({ counts, chosen, onChange }: ChipsProps) {
  const toggle = (toggled: Verdict) =>
    onChange(allVerdicts.filter((verdict) => chosen.includes(verdict) !== (verdict === toggled)));
  return (
    <fieldset class="chips">
      <legend class="unseen">Verdicts</legend>
      <button type="button" aria-pressed={chosen.length === 0} onClick={() => onChange([])}>
        {counts.advisory ? "all but advisory" : "all"} <b>{number(totalOf(counts, shownVerdicts([])))}</b>
      </button>
      {allVerdicts
        .filter((verdict) => totalOf(counts, [verdict]) > 0 || chosen.includes(verdict))
        .map((verdict) => (
          <button key={verdict} type="button" aria-pressed={chosen.includes(verdict)} onClick={() => toggle(verdict)}>
            <Legend counts={counts} verdict={verdict} />
          </button>
        ))}
    </fieldset>
  );
}
