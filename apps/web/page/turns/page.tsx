import type { TurnPage } from "../../src/api.ts";
import { number } from "../lib/format.ts";
import { changeParams, useReturnToRow, useRoute } from "../lib/route.ts";
import { useQuery } from "../lib/use-query.ts";
import { useWorld } from "../lib/world.ts";
import { Page } from "../parts/page.tsx";
import { Loaded, NothingYet } from "../parts/states.tsx";
import { Turn } from "./turn.tsx";

const batch = 10;

function Tile({ label, count, to }: { label: string; count: number; to: string }) {
  return (
    <div class="card">
      <dt>
        <a href={to}>{label}</a>
      </dt>
      <dd>{number(count)}</dd>
    </div>
  );
}

function Turns({ turns, hasMore, breaks, unchecked }: TurnPage) {
  useReturnToRow();
  const work = "kind=work_done";
  return (
    <>
      <dl class="figures tally">
        <Tile label="Checks that agents broke" count={breaks.caught} to={`#/ledger?${work}&verdicts=refuted`} />
        <div class="card">
          <dt>Repaired after the bounce</dt>
          <dd>{number(breaks.repaired)}</dd>
        </div>
        <Tile label="Could not be checked" count={unchecked} to={`#/silence?${work}`} />
      </dl>
      <ul class="stack" aria-label="Turns">
        {turns.map((turn) => (
          <Turn key={turn.cases[0]?.id} {...turn} />
        ))}
      </ul>
      {hasMore && (
        <button type="button" onClick={() => changeParams({ limit: String(turns.length + batch) })}>
          Show earlier turns
        </button>
      )}
    </>
  );
}

export function TurnsPage() {
  const limit = Number(useRoute().params.limit) || batch;
  const page = useQuery<TurnPage>(`/turns?limit=${limit}`, useWorld().head);
  return (
    <Page title="Turns" lead="What agents broke, whether they repaired it, and what could not be checked.">
      <Loaded query={page} what="the turns">
        {(loaded) =>
          loaded.turns.length > 0 ? <Turns {...loaded} /> : <NothingYet title="No turn has been examined" />
        }
      </Loaded>
    </Page>
  );
}
