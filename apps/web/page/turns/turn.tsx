import type { TurnResult } from "@crossexamine/ledger";
import { quoteOf, reasonOf, type Standing, standingOf } from "@crossexamine/report/wording";
import type { TurnOutline, TurnRow } from "../../src/api.ts";
import { Folded } from "../case/evidence.tsx";
import { ago, duration, moment } from "../lib/format.ts";
import { caseLink } from "../lib/route.ts";
import { useNow } from "../lib/use-now.ts";
import { useQuery } from "../lib/use-query.ts";
import { Badge } from "../parts/verdicts.tsx";

type Examined = TurnRow["cases"][number];

const results: Record<TurnResult, Standing> = {
  broken: { label: "left broken", mark: "✗", tone: "bad" },
  repaired: { label: "broken, then repaired", mark: "✓", tone: "good" },
  warned: { label: "warning", mark: "!", tone: "caution" },
  passed: { label: "nothing broke", mark: "✓", tone: "good" },
  unchecked: { label: "not fully checked", mark: "?", tone: "quiet" },
};

const sources: Record<string, string> = { verify: "A run of cx verify", commit: "A commit" };
const shownFiles = 8;

/** A check is broken or passes. Only words are refuted or proven. */
function standingIn(found: Examined): Standing {
  const standing = standingOf(found);
  const label = found.work && { refuted: "broken", proven: "passed" }[found.verdict as string];
  return label ? { ...standing, label } : standing;
}

function Check({ found }: { found: Examined }) {
  const { id, work, verdict, durationMs, failing } = found;
  return (
    <li>
      <a class="row check" href={caseLink(id)}>
        <Badge {...standingIn(found)} />
        <span class="said">{work ? <code>{work.name}</code> : <q>{quoteOf(found, 200).text}</q>}</span>
        <span class="who">{durationMs !== undefined && duration(durationMs)}</span>
        {verdict !== "proven" && <span class="why">{failing.join("; ") || reasonOf(found)}</span>}
      </a>
    </li>
  );
}

/** The Cases of each stop. The agent was sent back between one and the next. */
function byStop(cases: Examined[]): Examined[][] {
  const stops = [...new Set(cases.map(({ origin }) => origin.stop))];
  return stops.map((stop) => cases.filter(({ origin }) => origin.stop === stop));
}

function Files({ files }: { files: string[] }) {
  if (files.length === 0) return null;
  const more = files.length - shownFiles;
  return (
    <small>
      Edited <code>{files.slice(0, shownFiles).join(", ")}</code>
      {more > 0 && ` and ${more} more`}
    </small>
  );
}

export function Turn({ at, result, cases }: TurnRow) {
  const last = cases.at(-1);
  const { prompt, files = [], bounces = [] } = useQuery<TurnOutline>(`/cases/${last?.id}/outline`).data ?? {};
  const { agent, via = "" } = last?.origin ?? {};
  const stops = byStop(cases);
  const standing = results[result];
  return (
    <li class={`card turn ${standing.tone}`}>
      <div class="stack">
        <div class="line">
          <Badge {...standing} />
          <small>{agent}</small>
          <time dateTime={at} title={moment(at)}>
            {ago(at, useNow(30_000))}
          </time>
        </div>
        <p class="prompt" dir="auto">
          {prompt || sources[via] || "A turn whose prompt is not at hand"}
        </p>
        <Files files={files} />
      </div>
      {stops.map((stop, index) => (
        <>
          <ul class="rows">
            {stop.map((found) => (
              <Check key={found.id} found={found} />
            ))}
          </ul>
          {(index < stops.length - 1 ? bounces.slice(index, index + 1) : bounces.slice(index)).map((text) => (
            <Folded key={text} label="The agent was sent back" text={text} />
          ))}
        </>
      ))}
    </li>
  );
}
