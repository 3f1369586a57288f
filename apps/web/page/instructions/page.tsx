import { useEffect } from "preact/hooks";
import { inPageWords } from "../lib/flags.ts";
import { moment } from "../lib/format.ts";
import { useRun } from "../lib/use-run.ts";
import { useWorld } from "../lib/world.ts";
import { Downloads } from "../parts/downloads.tsx";
import { Checkbox, Form } from "../parts/form.tsx";
import { Notes, Page, Section } from "../parts/page.tsx";
import { RunStatus } from "../parts/run-status.tsx";
import { Empty } from "../parts/states.tsx";
import { Repair } from "./repair.tsx";
import { Statements } from "./statements.tsx";

/** The page offers the repair itself. */
const isForPage = (note: string) => !note.startsWith("cx fix ");

export function InstructionsPage() {
  const { execute, allowNetwork, seat, target } = useWorld().session;
  const [scan, repair] = [useRun("scan"), useRun("repair")];
  const { head, lastResult: found } = scan;

  // An applied repair outdates the list, which is made again as it was asked for.
  const view = repair.lastResult;
  const isNewer = head !== undefined && head.startedAt < (repair.head?.endedAt ?? "9");
  const isOutdated = repair.result?.state === "applied" && head?.endedAt !== undefined && isNewer;
  useEffect(() => {
    if (isOutdated) scan.start({ ...head.request, afterRepair: view?.preview });
  }, [isOutdated]);
  const isCurrent = isNewer || head?.request.afterRepair === view?.preview;

  return (
    <Page
      title="Instructions"
      lead="Checks what AGENTS.md, CLAUDE.md and their kin say against the repository as it is now."
    >
      <Form
        action={found ? "Scan again" : "Scan"}
        isBusy={scan.isActive}
        onSubmit={(values) => scan.start({ execute: Boolean(values.execute), withSeat: Boolean(values.withSeat) })}
        aside={
          <>
            {execute ? (
              <Checkbox name="execute" checked={head?.request.execute ?? true}>
                Run the documented commands on a copy, {allowNetwork ? "with" : "without"} network
              </Checkbox>
            ) : (
              <small>
                Commands are not run. To allow that, start <code>cx ui --execute</code>.
              </small>
            )}
            {seat && (
              <Checkbox name="withSeat" checked={head?.request.withSeat ?? true}>
                Have “{seat}” point out more to check
              </Checkbox>
            )}
            {target && (
              <small>
                Only what applies in <code>{target}</code>.
              </small>
            )}
          </>
        }
      />
      <RunStatus run={scan} doing="Reading the instruction files" />
      {!head && (
        <Empty title="Nothing has been scanned yet">
          A scan looks up every path, script, package manager and dependency that the files name. It changes no file.
        </Empty>
      )}
      {found?.cases.length === 0 && <Empty title="Nothing to check">{found.notes.map(inPageWords).join(" ")}</Empty>}
      {head && found && found.cases.length > 0 && (
        <>
          <Repair
            run={repair}
            view={isCurrent ? view : undefined}
            stale={found.cases.filter(({ verdict }) => verdict === "refuted").length}
          />
          <Section
            title="Statements"
            lead={`${found.title}, as of ${moment(head.startedAt)}.`}
            actions={scan.result && <Downloads of={`/runs/${head.id}`} />}
          >
            <Statements cases={found.cases} />
            <Notes notes={found.notes.filter(isForPage).map(inPageWords)} />
          </Section>
        </>
      )}
    </Page>
  );
}
