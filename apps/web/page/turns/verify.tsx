import type { Case, ProgressEvent } from "@crossexamine/core";
import { rowOfCase } from "../../src/check-row.ts";
import { brief, duration } from "../lib/format.ts";
import { useReturnToRow } from "../lib/route.ts";
import { useRun } from "../lib/use-run.ts";
import { Downloads } from "../parts/downloads.tsx";
import { Checkbox, Field, Form } from "../parts/form.tsx";
import { Notes, Page, Section } from "../parts/page.tsx";
import { RunStatus } from "../parts/run-status.tsx";
import { Requires } from "../parts/states.tsx";
import { Check } from "./checks.tsx";

const sides: Record<string, string> = { subject: "with the changes", control: "without them", repeat: "once more" };

function Runs({ events }: { events: ProgressEvent[] }) {
  const runs = events.flatMap((event) => (event.type === "run_finished" ? event.evidence : []));
  if (runs.length === 0) return null;
  return (
    <Section title="Each run">
      <ol class="card timeline" aria-label="Runs">
        {runs.map(({ check, role, ending, exitCode, durationMs }, index) => (
          <li key={index} class={ending !== "exited" ? "quiet" : exitCode === 0 ? "good" : "bad"}>
            <p>
              <code>{check.kind === "syntax" ? "syntax" : brief(check.argv.join(" "))}</code> {sides[role]}:{" "}
              {ending !== "exited" ? "did not finish" : exitCode === 0 ? "passed" : "failed"} in {duration(durationMs)}
            </p>
          </li>
        ))}
      </ol>
    </Section>
  );
}

function Checks({ cases }: { cases: readonly Case[] }) {
  useReturnToRow();
  return (
    <ul class="card rows" aria-label="Checks">
      {cases.map((found) => (
        <Check key={found.id} found={rowOfCase(found)} />
      ))}
    </ul>
  );
}

export function VerifyPage() {
  const run = useRun("verify");
  const { head, result, events } = run;
  return (
    <Page title="Verify" lead="Runs the project's checks on a copy, and says which ones the changes broke.">
      <Requires repository>
        <Form
          action="Run the checks"
          isBusy={run.isActive}
          onSubmit={({ since, whole }) => run.start({ since, whole: Boolean(whole) })}
          aside={
            <Checkbox name="whole" checked={head?.request.whole}>
              Run each check whole, not only what the changes can reach
            </Checkbox>
          }
        >
          <Field name="since" label="Changes since" hint="Blank: the last commit." initial={head?.request.since} />
        </Form>
        <RunStatus run={run} doing="Finding the checks" />
        {head && result && (
          <Section title="Result" lead={result.title} actions={<Downloads of={`/runs/${head.id}`} />}>
            {result.cases.length > 0 && <Checks cases={result.cases} />}
            <Notes notes={result.notes} />
          </Section>
        )}
        <Runs events={events} />
      </Requires>
    </Page>
  );
}
