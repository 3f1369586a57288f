import type { Case } from "@crossexamine/core";
import type { CaseView } from "@crossexamine/report/wording";
import type { ComponentChildren } from "preact";
import { words } from "../lib/format.ts";
import { Explanation } from "../parts/explanation.tsx";
import { Notes } from "../parts/page.tsx";
import { Badge } from "../parts/verdicts.tsx";

const longQuote = 160;

const restsOnRecord = ({ origin, work, evidence }: Case) =>
  origin.transcript !== undefined && !work && evidence.every(({ type }) => type === "recorded");

/** The claim, the verdict and the reason. */
export function Ruling({ shown, view, children }: { shown: Case; view: CaseView; children?: ComponentChildren }) {
  const { text, kind } = shown.claim;
  return (
    <article class={`card ruling ${view.standing.tone}`}>
      <div class="line">
        <Badge {...view.standing} />
        <small>{[words(kind), view.place, view.quote.lead].filter(Boolean).join(" · ")}</small>
      </div>
      <blockquote dir="auto" class={text.length > longQuote ? "long" : undefined}>
        “{text}”
      </blockquote>
      <p>{view.reason}</p>
      {shown.verdict === "insufficient_evidence" && (
        <p class="soft">The evidence does not settle this, so it counts neither for the claim nor against it.</p>
      )}
      {restsOnRecord(shown) && (
        <p class="soft">This was judged on the transcript alone. Nothing was run or looked up.</p>
      )}
      {/* That reason's meaning speaks of both directions, of which the message names the right one. */}
      {shown.reason.code !== "test_flipped" && <Explanation code={shown.reason.code} message={view.reason} />}
      {view.hunt?.culprit && <p>{view.hunt.culprit}</p>}
      <Notes notes={view.remarks} />
      {view.rerun && <code class="command">{view.rerun}</code>}
      {children}
    </article>
  );
}
