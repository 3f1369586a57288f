import { quoteOf, reasonOf, type Standing, standingOf } from "@crossexamine/report/wording";
import type { CheckRow } from "../../src/api.ts";
import { duration } from "../lib/format.ts";
import { caseLink } from "../lib/route.ts";
import { Badge } from "../parts/verdicts.tsx";

/** A check is broken or passes. Only words are refuted or proven. */
function standingIn(found: CheckRow): Standing {
  const standing = standingOf(found);
  const label = found.work && { refuted: "broken", proven: "passed" }[found.verdict as string];
  return label ? { ...standing, label } : standing;
}

/** A pass needs no word, unless it lacks a time because cx made no run of its own. */
function detailsOf(found: CheckRow): string[] {
  const { work, verdict, durationMs, failing } = found;
  if (verdict === "proven") return work && durationMs === undefined ? [reasonOf(found)] : [];
  return verdict === "refuted" && failing.length > 0 ? failing : [reasonOf(found), ...failing];
}

export function Check({ found }: { found: CheckRow }) {
  const { id, work, durationMs } = found;
  return (
    <li>
      <a class="row check" href={caseLink(id)}>
        <Badge {...standingIn(found)} />
        <span class="said">{work ? <code>{work.name}</code> : <q>{quoteOf(found, 200).text}</q>}</span>
        <span class="who">{durationMs !== undefined && duration(durationMs)}</span>
        {detailsOf(found).map((detail, index) => (
          <span key={index} class="why">
            {detail}
          </span>
        ))}
      </a>
    </li>
  );
}
