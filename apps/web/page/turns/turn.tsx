import type { TurnResult } from "@crossexamine/ledger";
import type { Standing } from "@crossexamine/report/wording";
import type { CheckRow, TurnOutline, TurnRow } from "../../src/api.ts";
import { Folded } from "../case/evidence.tsx";
import { ago, moment } from "../lib/format.ts";
import { useNow } from "../lib/use-now.ts";
import { useQuery } from "../lib/use-query.ts";
import { Badge } from "../parts/verdicts.tsx";
import { Check } from "./checks.tsx";

const results: Record<TurnResult, Standing> = {
  broken: { label: "left broken", mark: "✗", tone: "bad" },
  repaired: { label: "broken, then repaired", mark: "✓", tone: "good" },
  warned: { label: "warning", mark: "!", tone: "caution" },
  passed: { label: "nothing broke", mark: "✓", tone: "good" },
  unchecked: { label: "not fully checked", mark: "?", tone: "quiet" },
};

const sources: Record<string, string> = { verify: "A run of cx verify", commit: "A commit" };
const shownFiles = 8;

/** A turn in which only words were refuted must not be said to have broken anything. */
const resultsOfWords: Partial<Record<TurnResult, string>> = {
  broken: "false claim",
  repaired: "false claim, then corrected",
};

function standingOfTurn(result: TurnResult, cases: CheckRow[]): Standing {
  const brokeCheck = cases.some(({ work, verdict }) => work && verdict === "refuted");
  const label = brokeCheck ? undefined : resultsOfWords[result];
  return label ? { ...results[result], label } : results[result];
}

/** The Cases of each stop. The agent was sent back between one and the next. */
function byStop(cases: CheckRow[]): CheckRow[][] {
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
  const standing = standingOfTurn(result, cases);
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
