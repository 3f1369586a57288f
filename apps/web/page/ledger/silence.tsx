import { explanationOf } from "@crossexamine/report/wording";
import { useState } from "preact/hooks";
import type { Facets } from "../../src/api.ts";
import { inPageWords } from "../lib/flags.ts";
import { counted, number, words } from "../lib/format.ts";
import { type Params, useRoute, withParams } from "../lib/route.ts";
import { useQuery } from "../lib/use-query.ts";
import { useWorld } from "../lib/world.ts";
import { Page } from "../parts/page.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { inline } from "../parts/text.tsx";
import { Bar } from "./charts.tsx";
import { Filters, queryOf } from "./filters.tsx";
import { CaseList } from "./list.tsx";

const silence = "insufficient_evidence";
const mostReasons = 5;

function Reason({ code, count, most, params }: { code: string; count: number; most: number; params: Params }) {
  const [meaning, remedy] = explanationOf({ code });
  return (
    <li>
      <a href={withParams("#/silence", { ...params, offset: undefined, reason: code })}>
        {inline(meaning?.text ?? words(code))}
      </a>
      <Bar counts={{ [silence]: count }} verdicts={[silence]} most={most} along="width" />
      <small class="total">{number(count)}</small>
      {remedy && <p class="explanation soft">{inline(inPageWords(remedy.text))}</p>}
    </li>
  );
}

function Reasons({ reasons, total, params }: { reasons: [string, number][]; total: number; params: Params }) {
  const [showsAll, setShowsAll] = useState(false);
  const others = showsAll ? [] : reasons.slice(mostReasons);
  const rest = others.reduce((sum, [, count]) => sum + count, 0);
  return (
    <div class="card stack">
      <p class="headline">{counted(total, "claim")} could be neither proven nor refuted.</p>
      <p class="soft">Nobody was accused and no agent was sent back. Each reason leads to its Cases.</p>
      <ul class="bars reasons" aria-label="The commonest reasons">
        {reasons.slice(0, reasons.length - others.length).map(([code, count]) => (
          <Reason key={code} code={code} count={count} most={reasons[0]?.[1] ?? 0} params={params} />
        ))}
      </ul>
      {others.length > 0 && (
        <div>
          <button type="button" onClick={() => setShowsAll(true)}>
            Show {counted(others.length, "other reason")}, of {counted(rest, "claim")}
          </button>
        </div>
      )}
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
              {total > 0 && <Reasons reasons={reasons} total={total} params={params} />}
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
