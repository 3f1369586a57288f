import type { Attempt, Case } from "@crossexamine/core";
import { logsOf, presentCase } from "@crossexamine/report/wording";
import type { CaseDetail } from "../../src/api.ts";
import { Attempts, Hypotheses } from "../hunt/attempts.tsx";
import { counted, moment } from "../lib/format.ts";
import { useRoute, withParams } from "../lib/route.ts";
import { useQuery } from "../lib/use-query.ts";
import { useWorld } from "../lib/world.ts";
import { Downloads } from "../parts/downloads.tsx";
import { Page, Section } from "../parts/page.tsx";
import { Loaded } from "../parts/states.tsx";
import { StudyView } from "../parts/study.tsx";
import { EvidenceList, Failures, Gates, Logs } from "./evidence.tsx";
import { Recheck } from "./replay.tsx";
import { Ruling } from "./ruling.tsx";
import { Test } from "./test.tsx";
import { TurnTimeline } from "./turn.tsx";

function Facts({ shown: { id, origin, createdAt, reason } }: { shown: Case }) {
  const { agent, model, via, session, turn } = origin;
  const facts = {
    Examined: moment(createdAt),
    Agent: agent,
    Model: model,
    Session: session && <a href={withParams("#/ledger", { session })}>{session.slice(0, 8)}</a>,
    Turn: turn,
    Through: via,
    Reason: <code>{reason.code}</code>,
    Id: <code>{id}</code>,
  };
  return (
    <dl class="facts">
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** The runs that decided the Case stand above. What its attempt has left would mislead on its own. */
const withoutSideRuns = (attempt: Attempt): Attempt =>
  attempt.outcome === "refused" ? attempt : { ...attempt, evidence: [] };

function Detail({ case: shown, studies }: CaseDetail) {
  const [view, logs] = [presentCase(shown), logsOf(shown)];
  const { evidence, gates, test, hunt } = view;
  return (
    <>
      <Ruling shown={shown} view={view}>
        <Failures {...view.failures} />
        <Facts shown={shown} />
      </Ruling>
      <Recheck shown={shown} />
      {shown.origin.transcript && (
        <Section title="The turn" lead="What the agent was asked, and what it did and said.">
          <TurnTimeline shown={shown} />
        </Section>
      )}
      {gates.length > 0 && (
        <Section title="Gates" lead="A test is proof only if no gate refuses it.">
          <Gates gates={gates} inFull />
        </Section>
      )}
      {evidence.length > 0 && (
        <Section title="Evidence">
          {logs.length > 0 && <Logs logs={logs} />}
          <details class="card fold" open={logs.length === 0}>
            <summary>The full record: {counted(evidence.length, "piece")}</summary>
            <EvidenceList evidence={evidence} />
          </details>
        </Section>
      )}
      {test && <Test caseId={shown.id} test={test} />}
      {hunt && shown.hunt && (
        <Section title="The search" lead={hunt.seat}>
          <Hypotheses hypotheses={shown.hunt.hypotheses} />
          <Attempts attempts={shown.hunt.attempts.map(withoutSideRuns)} kind={shown.claim.kind} />
        </Section>
      )}
      {studies.map((study) => (
        <Section
          key={study.id}
          title={`Study: ${study.name}`}
          lead={`Measured on ${moment(study.createdAt)}. It cannot change the verdict.`}
        >
          <StudyView study={study} />
        </Section>
      ))}
    </>
  );
}

export function CasePage() {
  const path = `/cases/${encodeURIComponent(useRoute().id || "none")}`;
  const detail = useQuery<CaseDetail>(path, useWorld().head);
  return (
    <Page title="Case" actions={detail.data && <Downloads of={path} />}>
      <Loaded query={detail} what="the Case">
        {(loaded) => <Detail {...loaded} />}
      </Loaded>
    </Page>
  );
}
