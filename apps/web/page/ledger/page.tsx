import type { Chart, Facets } from "../../src/api.ts";
import { changeParams, useRoute, withParams } from "../lib/route.ts";
import { useQuery } from "../lib/use-query.ts";
import { useWorld } from "../lib/world.ts";
import { Page } from "../parts/page.tsx";
import { Loaded, NothingYet, ProblemNote } from "../parts/states.tsx";
import { allVerdicts, shownVerdicts, totalOf, VerdictChips } from "../parts/verdicts.tsx";
import { ByAgent, OverTime } from "./charts.tsx";
import { Filters, queryOf } from "./filters.tsx";
import { CaseList } from "./list.tsx";

function Ledger({ facets }: { facets: Facets }) {
  const { params } = useRoute();
  const query = queryOf(params);
  const minutesAhead = String(-new Date().getTimezoneOffset());
  const {
    data: chart,
    failure,
    isLoading,
  } = useQuery<Chart>(withParams("/chart", { ...query, minutesAhead }), useWorld().head);
  const chosen = allVerdicts.filter((verdict) => params.verdicts?.split(",").includes(verdict));
  const verdicts = shownVerdicts(chosen);
  const total = chart && totalOf(chart.totals, verdicts);
  return (
    <>
      <div class="stack">
        <Filters params={params} facets={facets} />
        <VerdictChips
          counts={chart?.totals ?? {}}
          chosen={chosen}
          onChange={(next) => changeParams({ verdicts: next.join(",") })}
        />
        <ProblemNote problem={failure} />
        {chart && total !== 0 && (
          <div class="charts" aria-busy={isLoading}>
            <OverTime chart={chart} verdicts={verdicts} />
            <ByAgent chart={chart} verdicts={verdicts} />
          </div>
        )}
      </div>
      <CaseList params={params} query={{ ...query, verdicts: verdicts.join(",") }} total={total} />
    </>
  );
}

export function LedgerPage() {
  const facets = useQuery<Facets>("/facets", useWorld().head);
  return (
    <Page title="Ledger" lead="Every claim that was examined here, and what the evidence showed.">
      <Loaded query={facets} what="the ledger">
        {(loaded) => (loaded.total > 0 ? <Ledger facets={loaded} /> : <NothingYet title="No Cases yet" />)}
      </Loaded>
    </Page>
  );
}
