import type { Study } from "@crossexamine/core";
import { moment } from "../lib/format.ts";
import { useQuery } from "../lib/use-query.ts";
import { useWorld } from "../lib/world.ts";
import { Page } from "../parts/page.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { StudyView } from "../parts/study.tsx";

const mostStudies = 20;

function Entry({ study, isOpen }: { study: Study; isOpen: boolean }) {
  return (
    <details class="card fold" open={isOpen}>
      <summary>
        <strong>{study.name}</strong> · {moment(study.createdAt)}
      </summary>
      <StudyView study={study} />
    </details>
  );
}

export function StudiesPage() {
  const studies = useQuery<Study[]>(`/studies?limit=${mostStudies}`, useWorld().head);
  return (
    <Page title="Studies" lead="The newest measurements that concern no single Case. Any other is shown with its Case.">
      <Loaded query={studies} what="the studies">
        {(loaded) =>
          loaded.length > 0 ? (
            loaded.map((study, index) => <Entry key={study.id} study={study} isOpen={index === 0} />)
          ) : (
            <Empty title="No such study has been run here" command="cx study --help">
              Group the proven Cases by bug, sum up the installations, or measure a seat. The result appears here.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
