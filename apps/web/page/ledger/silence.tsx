import type { Facets } from "../../src/api.ts";
import { counted, number, words } from "../lib/format.ts";
import { useRoute, withParams } from "../lib/route.ts";
import { useQuery } from "../lib/use-query.ts";
import { useWorld } from "../lib/world.ts";
import { Explanation } from "../parts/explanation.tsx";
import { Page } from "../parts/page.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { Bar } from "./charts.tsx";
import { Filters, queryOf } from "./filters.tsx";
import { CaseList } from "./list.tsx";

const silence = "insufficient_evidence";
const mostReasons = 8;

function Reasons({ reasons, total }: { reasons: [string, number][]; total: number }) {
  return (
    <div class="card pair">
      <div class="stack">
        <p class="headline">{counted(total, "claim")} could be neither proven nor refuted.</p>
        <p class="soft">
          Nobody was accused and no agent was sent back. Saying nothing is the right result when the evidence does not
          settle a claim, and each Case keeps the reason.
        </p>
      </div>
      <ul class="bars" aria-label="The commonest reasons">
        {reasons.slice(0, mostReasons).map(([code, count]) => (
          <li key={code}>
            <span>{words(code)}</span>
            <Bar counts={{ [silence]: count }} verdicts={[silence]} most={reasons[0]?.[1] ?? 0} along="width" />
            <small class="total">{number(count)}</small>
            <Explanation code={code} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function SilencePage() {
  const { params } = useRoute();
  const { head } = useWorld();
  const query = { ...queryOf(params), verdicts: silence };
  const facets = useQuery<Facets>(withParams("/facets", { verdicts: silence }), head);
  const { data } = useQuery<Record<string, number>>(withParams("/reasons", query), head);
  const reasons = Object.entries(data ?? {});
  const total = reasons.reduce((sum, [, count]) => sum + count, 0);
  return (
    <Page title="Silence Ledger" lead="Where the evidence settled nothing, and Crossexamine said nothing.">
      <Loaded query={facets} what="the ledger">
        {(loaded) =>
          loaded.total > 0 ? (
            <>
              <Filters params={params} facets={loaded} />
              {total > 0 && <Reasons reasons={reasons} total={total} />}
              <CaseList params={params} query={query} total={data && total} />
            </>
          ) : (
            <Empty title="No claim has ended in silence">
              When one cannot be proven or refuted, it is kept here with the reason. The rest are in{" "}
              <a href="#/ledger">the ledger</a>.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
