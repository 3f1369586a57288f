import type { CasePage } from "../../src/api.ts";
import { number } from "../lib/format.ts";
import { changeParams, type Params, withParams } from "../lib/route.ts";
import { useQuery } from "../lib/use-query.ts";
import { useWorld } from "../lib/world.ts";
import { CaseRows } from "../parts/case-row.tsx";
import { Empty, Loaded } from "../parts/states.tsx";

interface ListProps {
  params: Params;
  query: Params;
  /** How many Cases match, once that is known. */
  total: number | undefined;
}

export function CaseList({ params, query, total }: ListProps) {
  const page = useQuery<CasePage>(withParams("/cases", { ...query, offset: params.offset }), useWorld().head);
  const turnTo = (offset: number) => {
    changeParams({ offset: offset > 0 ? String(offset) : undefined });
    document.querySelector(".rows")?.scrollIntoView();
  };
  return (
    <Loaded query={page} what="Cases">
      {({ cases, offset, pageSize, hasMore }) =>
        cases.length === 0 ? (
          <Empty title="No Case matches">
            {Object.keys(params).length > 0 ? (
              <>
                {params.text ? "Try fewer words, or " : "You can "}
                <a href={location.hash.split("?")[0]}>clear the filters</a>.
              </>
            ) : (
              "There are only advisory statements, which the button above shows."
            )}
          </Empty>
        ) : (
          <div class="stack" aria-busy={page.isLoading}>
            <CaseRows cases={cases} />
            <div class={offset > 0 || hasMore ? "pager" : "unseen"}>
              <button type="button" disabled={offset === 0} onClick={() => turnTo(offset - pageSize)}>
                Newer
              </button>
              <small role="status">
                {number(offset + 1)}–{number(offset + cases.length)} {total !== undefined && `of ${number(total)}`}
              </small>
              <button type="button" disabled={!hasMore} onClick={() => turnTo(offset + pageSize)}>
                Older
              </button>
            </div>
          </div>
        )
      }
    </Loaded>
  );
}
