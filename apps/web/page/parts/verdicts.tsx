import type { Verdict } from "@crossexamine/core";
import { type Standing, verdictLabels } from "@crossexamine/report/internal/wording";
import type { Counts } from "../../src/api.ts";
import { number } from "../lib/format.ts";

/** In the order of the charts and the filters: what needs attention first. */
export const verdictColours: Record<Verdict, string> = {
  refuted: "bad",
  warning: "caution",
  blocked: "held",
  proven: "good",
  insufficient_evidence: "quiet",
  overridden: "faint",
  advisory: "faint",
};

export const allVerdicts = Object.keys(verdictColours) as Verdict[];

/** With nothing chosen, everything that could be checked is shown. */
export const shownVerdicts = (chosen: readonly Verdict[]): Verdict[] =>
  allVerdicts.filter((verdict) => (chosen.length > 0 ? chosen.includes(verdict) : verdict !== "advisory"));

export const totalOf = (counts: Counts, verdicts: readonly Verdict[]): number =>
  verdicts.reduce((sum, verdict) => sum + (counts[verdict] ?? 0), 0);

export const Badge = ({ label, mark, tone }: Standing) => (
  <span class={`badge ${tone}`}>
    <span aria-hidden="true">{mark}</span>
    <span>{label}</span>
  </span>
);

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
        .filter((verdict) => counts[verdict] || chosen.includes(verdict))
        .map((verdict) => (
          <button
            key={verdict}
            type="button"
            class={verdictColours[verdict]}
            aria-pressed={chosen.includes(verdict)}
            onClick={() => toggle(verdict)}
          >
            {verdictLabels[verdict]} <b>{number(counts[verdict] ?? 0)}</b>
          </button>
        ))}
    </fieldset>
  );
}
