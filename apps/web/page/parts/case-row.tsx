import type { CaseSummary } from "@crossexamine/ledger";
import { quoteOf, reasonOf, standingOf } from "@crossexamine/report/wording";
import { ago, moment, words } from "../lib/format.ts";
import { caseLink, useReturnToRow } from "../lib/route.ts";
import { useNow } from "../lib/use-now.ts";
import { Badge } from "./verdicts.tsx";

/** The cells that every list of Cases shares. The caller adds the last one. */
export function CaseCells({ summary }: { summary: CaseSummary }) {
  const { claim, origin } = summary;
  const quote = quoteOf(summary, 400);
  const { file, line } = claim.source ?? {};
  const source = file === undefined ? (origin.agent ?? origin.via) : [file, line].filter(Boolean).join(":");
  return (
    <>
      <Badge {...standingOf(summary)} />
      <span class="said" dir="auto">
        {quote.lead && <small>{quote.lead} </small>}
        <q>{quote.text}</q>
      </span>
      <span class="who">
        {source} · {words(claim.kind)}
      </span>
      <span class="why">{reasonOf(summary)}</span>
    </>
  );
}

export function CaseRows({ cases }: { cases: readonly CaseSummary[] }) {
  const now = useNow(30_000);
  useReturnToRow();
  return (
    <ul class="card rows" aria-label="Cases">
      {cases.map((summary) => (
        <li key={summary.id}>
          <a class="row" href={caseLink(summary.id)}>
            <CaseCells summary={summary} />
            <time class="when" dateTime={summary.createdAt} title={moment(summary.createdAt)}>
              {ago(summary.createdAt, now)}
            </time>
          </a>
        </li>
      ))}
    </ul>
  );
}
