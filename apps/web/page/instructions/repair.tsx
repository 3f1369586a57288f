import { useRef } from "preact/hooks";
import type { RepairView } from "../../src/api.ts";
import { clock, counted } from "../lib/format.ts";
import type { Run } from "../lib/use-run.ts";
import { useWorld } from "../lib/world.ts";
import { Notes, Section } from "../parts/page.tsx";
import { RunStatus } from "../parts/run-status.tsx";
import { ProblemNote } from "../parts/states.tsx";
import { Listing } from "../parts/text.tsx";

function Standing({ state, checkedAt, fixed }: RepairView) {
  const statements = counted(fixed.length, "stale statement");
  const [tone, headline, detail] = {
    verified: [
      "good",
      `Verified at ${clock(checkedAt)}.`,
      `With this patch, ${statements} would hold. Nothing is written yet.`,
    ],
    applied: ["good", "Applied.", `${statements} repaired. Nothing was committed, so git diff shows the change.`],
    stale: ["caution", "Out of date.", "This preview can no longer be applied."],
    empty: ["quiet", "No repair was found.", "What is stale has to be rewritten by hand."],
  }[state];
  return (
    <div class={`callout ${tone}`} role="status">
      <p>
        <strong>{headline}</strong> {detail}
      </p>
    </div>
  );
}

function Apply({ view: { preview, fixed, state, problem }, run }: { view: RepairView; run: Run<"repair"> }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const files = new Set(fixed.map(({ claim }) => claim.source?.file));
  function confirm() {
    dialog.current?.close();
    run.start({ step: "apply", preview, confirmed: true });
  }
  return (
    <div class="actions">
      <button
        type="button"
        class="primary"
        disabled={state !== "verified" || problem !== undefined || run.isActive}
        onClick={() => dialog.current?.showModal()}
      >
        Apply…
      </button>
      <button
        type="button"
        aria-disabled={run.isActive}
        onClick={() => run.isActive || run.start({ step: "revalidate", preview })}
      >
        Revalidate
      </button>
      <dialog ref={dialog} aria-label="Write this repair?">
        <div class="stack">
          <h2>Write this repair?</h2>
          <p>
            This changes <code>{[...files].join(", ")}</code> in your working tree. The patch is checked once more
            first, and nothing is staged or committed.
          </p>
          <div class="actions">
            <button type="button" onClick={() => dialog.current?.close()}>
              Leave it
            </button>
            <button type="button" class="primary" onClick={confirm}>
              Write {counted(files.size, "file")}
            </button>
          </div>
        </div>
      </dialog>
    </div>
  );
}

function leftOver({ remaining, rejected }: RepairView): string[] {
  return [
    ...remaining.map(
      ({ claim: { source }, reason }) => `Not repaired, ${source?.file}:${source?.line}: ${reason.message}`,
    ),
    ...rejected.map(({ file, line, reason }) => `Rejected an edit of ${file}:${line}: ${reason}`),
  ];
}

/** `view` is absent if a newer scan has overtaken it. */
export function Repair({ run, view, stale }: { run: Run<"repair">; view?: RepairView; stale: number }) {
  const { seat } = useWorld().session;

  const preview = (withSeat: boolean) => run.isActive || run.start({ step: "preview", withSeat });
  if (stale === 0 && view?.state !== "applied") return null;
  return (
    <Section
      title="Repair"
      lead={stale > 0 ? `${counted(stale, "statement")} ${stale === 1 ? "is" : "are"} stale.` : "Nothing is stale now."}
      actions={
        stale > 0 && (
          <>
            <button type="button" aria-disabled={run.isActive} onClick={() => preview(false)}>
              Preview the repair
            </button>
            {seat && (
              <button type="button" aria-disabled={run.isActive} onClick={() => preview(true)}>
                Preview with “{seat}”
              </button>
            )}
          </>
        )
      }
    >
      <RunStatus run={run} doing="Checking the patch" />
      {view && (
        // A new preview closes a confirmation that was opened for the one before.
        <div key={view.preview} class="stack" aria-busy={run.isActive}>
          <Standing {...view} />
          <ProblemNote problem={view.problem} />
          {view.diff && <Listing title="The patch" text={view.diff} isDiff />}
          <Notes notes={leftOver(view)} />
          {["verified", "stale"].includes(view.state) && <Apply view={view} run={run} />}
        </div>
      )}
    </Section>
  );
}
