import type { Study } from "@crossexamine/core";
import { moment } from "../lib/format.ts";
import { useQuery } from "../lib/use-query.ts";
import { useWorld } from "../lib/world.ts";
import { Page } from "../parts/page.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { StudyView } from "../parts/study.tsx";

export function AuditPage() {
  const audits = useQuery<Study[]>("/studies?name=audit&limit=1", useWorld().head);
  const createdAt = audits.data?.[0]?.createdAt;
  return (
    <Page
      title="Self-audit"
      lead="How the judge fares on tests whose right verdict is known beforehand."
      actions={createdAt && <time dateTime={createdAt}>Run on {moment(createdAt)}</time>}
    >
      <Loaded query={audits} what="the audit">
        {([newest]) =>
          newest ? (
            <StudyView study={newest} />
          ) : (
            <Empty title="No audit has been run here" command="cx audit">
              Run it in this repository. It needs no model, and its result appears here when it ends.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
