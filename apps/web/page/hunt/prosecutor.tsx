import type { Report } from "@crossexamine/report";
import { inPageWords } from "../lib/flags.ts";
import { useRun } from "../lib/use-run.ts";
import { Field, Form } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import { Requires } from "../parts/states.tsx";
import { HuntedCase, SeatNote, Watch } from "./watch.tsx";

function Verdicts({ headline, cases, summary }: Report) {
  return (
    <>
      <p class="headline">{inPageWords(headline ?? "")}</p>
      {cases.map((shown) => (
        <HuntedCase key={shown.id} shown={shown} />
      ))}
      {summary.unchecked > 0 && (
        <p class="soft">
          What was suspected and not proven is in the <a href="#/silence?kind=behaviour_changed">Silence Ledger</a>.
        </p>
      )}
    </>
  );
}

export function ProsecutorPage() {
  const run = useRun("review");
  const last = run.head?.request;
  return (
    <Page
      title="Prosecutor"
      lead="Reviews a change, and reports only what a test proves: it passed before, and fails now."
    >
      <Requires repository seat="a model">
        <Form
          action="Review the change"
          isBusy={run.isActive}
          aside={<SeatNote />}
          onSubmit={({ base, head, description }) => run.start({ base, head, description })}
        >
          <Field
            name="description"
            label="What the change is meant to do"
            placeholder="Blank: the commit messages. It tells an intended change from a regression."
            initial={last?.description}
            rows={2}
          />
          <Field
            name="base"
            label="Base revision"
            hint="Blank: the merge base with the main branch."
            initial={last?.base}
          />
          <Field name="head" label="Head revision" hint="Blank: the working tree." initial={last?.head} />
        </Form>
        <Watch run={run}>{(report) => <Verdicts {...report} />}</Watch>
      </Requires>
    </Page>
  );
}
