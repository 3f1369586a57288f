import type { Case } from "@crossexamine/core";
import { useState } from "preact/hooks";
import type { Replay } from "../../src/api.ts";
import { download } from "../lib/client.ts";
import { caseLink } from "../lib/route.ts";
import { useAction } from "../lib/use-query.ts";
import { useRun } from "../lib/use-run.ts";
import { useWorld } from "../lib/world.ts";
import { Notes } from "../parts/page.tsx";
import { RunStatus } from "../parts/run-status.tsx";
import { ProblemNote } from "../parts/states.tsx";

const reviewTones = { supported: "good", undecided: "quiet", differs: "bad" };
const rerunTones = { reproduced: "good", could_not_run: "quiet", not_reproduced: "bad" };

function ReplayResult({ review, rerun }: Replay) {
  return (
    <div class="stack" role="status">
      <div class={`callout ${reviewTones[review.status]}`}>
        <div>
          <strong>{review.headline}</strong>
          <Notes notes={[...review.differences, ...review.limits]} />
        </div>
      </div>
      {rerun && (
        <div class={`callout ${rerunTones[rerun.outcome]}`}>
          <p>
            {rerun.message} <a href={caseLink(rerun.case.id)}>Open the new Case</a>
          </p>
        </div>
      )}
    </div>
  );
}

/** Replay, rerun and the signed bundle. */
export function Recheck({ shown: { id, evidence } }: { shown: Case }) {
  const run = useRun("replay");
  const bundle = useAction();
  const [isSigned, setSigned] = useState(false);
  const { publicKeyFile } = useWorld().session;
  const sign = () => download(`/cases/${id}/bundle`, {}).then(() => setSigned(true));
  const isOwn = run.head?.request.caseId === id;
  const ranCode = evidence.some(({ type }) => type === "run" || type === "trial");
  const replay = (rerun: boolean) => run.isActive || run.start({ caseId: id, rerun });
  return (
    <div class="stack">
      <div class="actions">
        <button type="button" aria-disabled={run.isActive} onClick={() => replay(false)}>
          Replay the evidence
        </button>
        {ranCode && (
          <>
            <button type="button" aria-disabled={run.isActive} onClick={() => replay(true)}>
              Run it again
            </button>
            <button type="button" aria-disabled={bundle.isBusy} onClick={() => bundle.isBusy || bundle.act(sign)}>
              {bundle.isBusy ? "Signing…" : "Download a signed bundle"}
            </button>
          </>
        )}
        <small>A replay judges what is stored, and runs nothing.</small>
      </div>
      <ProblemNote problem={bundle.failure} />
      {isSigned && (
        <div class="callout" role="status">
          <p>
            Send your public key along, by a way that the reader trusts. They check the bundle with{" "}
            <code>
              cx bundle verify cx-{id}.zip --key {publicKeyFile}
            </code>
          </p>
        </div>
      )}
      {(isOwn || run.isActive) && <RunStatus run={run} doing={`Replaying Case ${run.head?.request.caseId}`} />}
      {isOwn && run.result && <ReplayResult {...run.result} />}
    </div>
  );
}
