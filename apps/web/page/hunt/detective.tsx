import { useRun } from "../lib/use-run.ts";
import { Field, Form } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import { Requires } from "../parts/states.tsx";
import { HuntedCase, SeatNote, Watch } from "./watch.tsx";

export function DetectivePage() {
  const run = useRun("prove");
  const last = run.head?.request;
  return (
    <Page title="Detective" lead="Turns a bug report into a test that fails before the fix and passes after it.">
      <Requires repository seat="a model">
        <Form
          action="Find a proof"
          isBusy={run.isActive}
          aside={<SeatNote />}
          onSubmit={({ claim = "", buggy, fixed, good }) => run.start({ claim, buggy, fixed, good })}
        >
          <Field
            name="claim"
            label="Bug report"
            placeholder="What goes wrong, in words or as a stack trace"
            initial={last?.claim}
            rows={3}
            required
          />
          <Field name="buggy" label="Buggy revision" hint="Blank: the working tree." initial={last?.buggy} />
          <Field
            name="fixed"
            label="Fixed revision"
            hint="Or WORKTREE. Blank: there is no fix yet."
            initial={last?.fixed}
          />
          <Field
            name="good"
            label="Last good revision"
            hint="With no fix, this finds the commit at fault."
            initial={last?.good}
          />
        </Form>
        <Watch run={run}>{({ cases }) => cases.map((shown) => <HuntedCase key={shown.id} shown={shown} />)}</Watch>
      </Requires>
    </Page>
  );
}
