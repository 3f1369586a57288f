import type { CaseView } from "@crossexamine/report/wording";
import { useState } from "preact/hooks";
import { call, download } from "../lib/client.ts";
import { useAction } from "../lib/use-query.ts";
import { ProblemNote } from "../parts/states.tsx";
import { Listing } from "../parts/text.tsx";

/** A Case's test. What is copied or saved comes from the ledger, since the page shows control characters otherwise. */
export function Test({ caseId, test }: { caseId: string; test: NonNullable<CaseView["test"]> }) {
  const { act, failure } = useAction();
  const [isCopied, setCopied] = useState(false);
  const path = `/cases/${caseId}/test`;
  async function copy() {
    await navigator.clipboard.writeText(await (await call(path)).text());
    setCopied(true);
  }
  return (
    <div class="stack">
      <Listing title={test.title} text={test.content} />
      <div class="actions">
        <button type="button" onClick={() => act(copy)}>
          {isCopied ? "Copied" : "Copy the test"}
        </button>
        <button type="button" onClick={() => act(() => download(path))}>
          Save the test
        </button>
        <small>
          It belongs at <code>{test.path}</code>.
        </small>
      </div>
      <ProblemNote problem={failure} />
    </div>
  );
}
