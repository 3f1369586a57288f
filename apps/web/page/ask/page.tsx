import type { RunHead, RunRequests } from "../../src/api.ts";
import { brief, moment } from "../lib/format.ts";
import { useDraft } from "../lib/use-draft.ts";
import { type Run, useRun } from "../lib/use-run.ts";
import { useWorld } from "../lib/world.ts";
import { Downloads } from "../parts/downloads.tsx";
import { Checkbox, Field, Form } from "../parts/form.tsx";
import { Page, Section } from "../parts/page.tsx";
import { RunStatus } from "../parts/run-status.tsx";
import { Requires } from "../parts/states.tsx";
import { HearingView } from "./hearing.tsx";

const stages = { frame: "Restating", answer: "Two answers", review: "Blind critiques", decision: "The ruling" };

function Stages({ events }: Pick<Run, "events">) {
  const reached = Object.keys(stages).findLastIndex((stage) =>
    events.some((event) => event.type === "seat_asked" && event.task === stage),
  );
  return (
    <ol class="stages" aria-label="Stages">
      {Object.values(stages).map((label, index) => (
        <li
          key={label}
          class={index <= reached ? "stage reached" : "stage"}
          aria-current={index === reached ? "step" : undefined}
        >
          {label}
        </li>
      ))}
    </ol>
  );
}

/** The restated question. After a failure or a cancellation it stays, for another try. */
function Framing({ run, request, proposed }: { run: Run<"ask">; request: RunRequests["ask"]; proposed: string }) {
  const [framing, setFraming] = useDraft(`framing ${request.question}`, proposed);
  const seats = run.lastResult?.sides.map(({ seat }) => seat).join(" and ");
  const isRetry = request.framing === framing.trim() && !run.isActive;
  return (
    <Form
      action={isRetry ? "Try again" : "Put it to both"}
      isBusy={run.isActive}
      onSubmit={(values) => run.start({ ...request, framing: values.framing })}
      aside={
        <small>
          {isRetry
            ? "Answers and critiques that were given are kept."
            : seats && `${seats} will answer, and may read this repository.`}
        </small>
      }
    >
      <Field
        name="framing"
        label="Restated neutrally"
        hint="The seats see only this. Correct it if it misses something."
        value={framing}
        onChange={setFraming}
        rows={4}
        required
      />
    </Form>
  );
}

function EarlierRuling({ id, request, startedAt }: RunHead<"ask">) {
  const { result } = useRun("ask", id);
  return (
    <details class="card fold">
      <summary dir="auto">
        {brief(request.question)} · {moment(startedAt)}
      </summary>
      <div class="stack">
        <Downloads of={`/runs/${id}`} only={["html", "md"]} />
        {result && <HearingView hearing={result} />}
      </div>
    </details>
  );
}

export function AskPage() {
  const run = useRun("ask");
  const earlier = useWorld()
    .runs.filter((each): each is RunHead<"ask"> => each.kind === "ask")
    .slice(1);
  const { head, result: hearing } = run;
  const last = head?.request;
  const [question, setQuestion] = useDraft("question", last?.question);
  // The server's copy of the question is masked, so it cannot be compared with what is typed.
  const [asked, setAsked] = useDraft("asked", last?.question);
  function ask(sameFamily: boolean) {
    setAsked(question);
    run.start({ question, sameFamily });
  }
  const wasHeard = last?.framing !== undefined;
  const proposed = hearing?.decision ? undefined : (last?.framing ?? hearing?.framing);
  const isRestated = last !== undefined && question.trim() === asked.trim();
  return (
    <Page
      title="Ask"
      lead="Two vendors' models answer apart and criticise each other blind. A chairman rules. The result is opinion, never a verdict."
      actions={head && hearing && wasHeard && <Downloads of={`/runs/${head.id}`} only={["html", "md"]} />}
    >
      <Requires seat="two models of different vendors">
        <Form
          action="Ask"
          isBusy={run.isActive}
          onSubmit={({ sameFamily }) => ask(Boolean(sameFamily))}
          aside={
            <Checkbox name="sameFamily" checked={last?.sameFamily}>
              Seat one family twice, which is a weaker check
            </Checkbox>
          }
        >
          <Field
            name="question"
            label="Question"
            placeholder="A decision that you want a second opinion on"
            hint="It is restated neutrally first, for you to approve."
            value={question}
            onChange={setQuestion}
            rows={3}
            required
          />
        </Form>
        <RunStatus run={run} doing="Seating the panel" />
        {run.isActive && <Stages events={run.events} />}
        {proposed !== undefined && isRestated && <Framing run={run} request={last} proposed={proposed} />}
        {proposed !== undefined && !isRestated && (
          <p class="callout">The question has changed since it was restated. Press Ask to have it restated again.</p>
        )}
        {wasHeard && hearing && <HearingView hearing={hearing} />}
        {earlier.length > 0 && (
          <Section title="Earlier rulings" lead="They are kept until cx ui stops.">
            {earlier.map((each) => (
              <EarlierRuling key={each.id} {...each} />
            ))}
          </Section>
        )}
      </Requires>
    </Page>
  );
}
