import type { Case } from "@crossexamine/core";
import type { Report } from "@crossexamine/report";
import { presentCase } from "@crossexamine/report/wording";
import type { ComponentChildren } from "preact";
import { Failures } from "../case/evidence.tsx";
import { Ruling } from "../case/ruling.tsx";
import { Test } from "../case/test.tsx";
import { inPageWords } from "../lib/flags.ts";
import { caseLink } from "../lib/route.ts";
import type { Run } from "../lib/use-run.ts";
import { useWorld } from "../lib/world.ts";
import { Downloads } from "../parts/downloads.tsx";
import { Notes, Section } from "../parts/page.tsx";
import { RunStatus } from "../parts/run-status.tsx";
import { Attempts, Hypotheses } from "./attempts.tsx";
import { storyOf } from "./story.ts";

export function HuntedCase({ shown }: { shown: Case }) {
  const view = presentCase(shown);
  return (
    <Ruling shown={shown} view={view}>
      <Failures {...view.failures} />
      {view.test?.isNew && <Test caseId={shown.id} test={view.test} />}
      <a href={caseLink(shown.id)}>Open the Case, with its logs</a>
    </Ruling>
  );
}

interface WatchProps {
  run: Run<"prove"> | Run<"review">;
  /** Shows the result. */
  children(report: Report): ComponentChildren;
}

/** A seat's search for a test, as it happens and afterwards. */
export function Watch({ run, children }: WatchProps) {
  const { head, result, events } = run;
  const kind = head?.kind === "review" ? "behaviour_changed" : "bug_exists";
  const chapters = storyOf(events);
  return (
    <>
      <RunStatus run={run} doing="Preparing the two states" />
      {head && result && (
        <Section title="Result" lead={result.title} actions={<Downloads of={`/runs/${head.id}`} />}>
          {children(result)}
          <Notes notes={result.notes.map(inPageWords)} />
        </Section>
      )}
      {chapters.length > 0 && (
        <Section title="The search" lead="The seat writes tests. Only running them decides.">
          {chapters.map(({ title, hypotheses, attempts }, index) => (
            <div key={index} class="stack">
              {title && <h3>{title}</h3>}
              <Hypotheses hypotheses={hypotheses} />
              <Attempts attempts={attempts} kind={kind} isLive={run.isActive} />
            </div>
          ))}
        </Section>
      )}
    </>
  );
}

export function SeatNote() {
  const { seat, seats } = useWorld().session;
  return <small>Parts of the repository go to the seat “{seat ?? seats[0]}”. Its tests run on a copy.</small>;
}
