import type { Case, Verdict } from "@crossexamine/core";
import { presentCase } from "@crossexamine/report/wording";
import { useState } from "preact/hooks";
import type { Counts } from "../../src/api.ts";
import { EvidenceList, Failures } from "../case/evidence.tsx";
import { number } from "../lib/format.ts";
import { caseLink } from "../lib/route.ts";
import { CaseCells } from "../parts/case-row.tsx";
import { Empty } from "../parts/states.tsx";
import { shownVerdicts, VerdictChips } from "../parts/verdicts.tsx";

const batch = 200;

function Evidence({ shown }: { shown: Case }) {
  const { evidence, failures } = presentCase(shown);
  return (
    <div class="opened stack">
      {evidence.length > 0 ? (
        <EvidenceList evidence={evidence} />
      ) : (
        <p class="soft">Nothing was looked up or run for this.</p>
      )}
      <Failures {...failures} />
      <a href={caseLink(shown.id)}>Open the Case</a>
    </div>
  );
}

function Statement({ shown }: { shown: Case }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary class="row">
          <CaseCells summary={shown} />
          <span class="when" />
        </summary>
        {isOpen && <Evidence shown={shown} />}
      </details>
    </li>
  );
}

const holds = ({ claim, reason }: Case, text: string) =>
  `${claim.text}\n${claim.source?.file}:${claim.source?.line}\n${reason.message}`
    .toLowerCase()
    .includes(text.toLowerCase());

export function Statements({ cases }: { cases: Case[] }) {
  const [chosen, setChosen] = useState<Verdict[]>([]);
  const [text, setText] = useState("");
  const [most, setMost] = useState(batch);

  const matching = cases.filter((each) => holds(each, text.trim()));
  const counts: Counts = {};
  for (const { verdict } of matching) counts[verdict] = (counts[verdict] ?? 0) + 1;
  const listed = shownVerdicts(chosen).flatMap((verdict) => matching.filter((each) => each.verdict === verdict));
  return (
    <>
      <search class="filters">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search statements, files and reasons  ( / )"
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </search>
      <VerdictChips counts={counts} chosen={chosen} onChange={setChosen} />
      {listed.length === 0 ? (
        <Empty title="No statement matches">Try fewer words, or another verdict.</Empty>
      ) : (
        <ul class="card rows" aria-label="Statements">
          {listed.slice(0, most).map((shown) => (
            <Statement key={shown.id} shown={shown} />
          ))}
        </ul>
      )}
      {listed.length > most && (
        <button type="button" onClick={() => setMost(most + batch)}>
          Show more ({number(listed.length - most)} left)
        </button>
      )}
    </>
  );
}
