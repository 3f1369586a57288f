import { type Run, useRun } from "../lib/use-run.ts";
import { Downloads } from "../parts/downloads.tsx";
import { Checkbox, Field, Form } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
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

export function AskPage() {
  const run = useRun("ask");
  const { head, result: hearing } = run;
  const last = head?.request;
  const wasHeard = last?.framing !== undefined;
  return (
    <Page
      title="Ask"
      lead="Two vendors' models answer apart and criticise each other blind. A chairman rules. The result is opinion, never a verdict."
      actions={head && hearing && wasHeard && <Downloads of={`/runs/${head.id}`} only={["html", "md"]} />}
    >
      <Requires>
        <Form
          action="Ask"
          isBusy={run.isActive}
          onSubmit={({ question = "", sameFamily }) => run.start({ question, sameFamily: Boolean(sameFamily) })}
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
            initial={last?.question}
            rows={3}
            required
          />
        </Form>
        <RunStatus run={run} doing="Seating the panel" />
        {run.isActive && <Stages events={run.events} />}
        {last && !wasHeard && hearing?.framing && (
          <Form
            key={head?.id}
            action="Put it to both"
            isBusy={run.isActive}
            onSubmit={({ framing }) => run.start({ ...last, framing })}
            aside={
              <small>
                {hearing.sides.map(({ seat }) => seat).join(" and ")} will answer, and may read this repository.
              </small>
            }
          >
            <Field
              name="framing"
              label="Restated neutrally"
              hint="The seats see only this. Correct it if it misses something."
              initial={hearing.framing}
              rows={4}
              required
            />
          </Form>
        )}
        {wasHeard && hearing && <HearingView hearing={hearing} />}
      </Requires>
    </Page>
  );
}
