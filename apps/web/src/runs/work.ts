import type { Hearing } from "@crossexamine/council";
import { type Report, renderHearingHtml, renderHearingMarkdown, renderReport } from "@crossexamine/report";
import type { RunKind, RunRequests } from "../api.ts";
import { Refusal } from "../problems.ts";
import { requireCase } from "../routes/ledger.ts";
import type { Services } from "../services.ts";
import { createRepairDesk } from "./repair.ts";
import type { Work } from "./runs.ts";

/** For each kind of run: refuses a request at once, or returns the work that it stands for. */
type Plans = { [Kind in RunKind]: (request: RunRequests[Kind]) => Work<Kind> };

const hearingRenderers = new Map([
  ["md", renderHearingMarkdown],
  ["html", renderHearingHtml],
]);

async function reported(outcome: Promise<{ report: Report; failure?: Error }>): ReturnType<Work<"scan">> {
  const { report, failure } = await outcome;
  return {
    result: report,
    render: (format) => renderReport(report, format),
    failure,
  };
}

export function createPlans(services: Services): Plans {
  const repairs = createRepairDesk(services);
  let unfinished: Hearing | undefined;

  /** The page may do with less than the command line granted, and never with more. */
  function requireGranted(wanted: { execute?: boolean; withSeat?: boolean }): void {
    const { execute, seat } = services.session();
    const lacking = (wanted.execute && !execute && "--execute") || (wanted.withSeat && !seat && "--seat");
    if (lacking) throw new Refusal(403, `cx ui was started without ${lacking}`, `Start it again with ${lacking}.`);
  }

  return {
    verify: (request) => (control) => reported(services.verify(request, control)),
    prove: (request) => (control) => reported(services.prove(request, control)),
    review: (request) => (control) => reported(services.review(request, control)),

    scan(request) {
      requireGranted(request);
      return (control) => reported(services.scan(request, control));
    },

    repair(request) {
      if (request.step !== "preview") return repairs[request.step](request.preview);
      requireGranted(request);
      return repairs.preview(request);
    },

    ask: (request) => async (control) => {
      const { hearing, failure } = await services.ask({ ...request, unfinished }, control);
      if (request.framing !== undefined) unfinished = hearing.decision ? undefined : hearing;
      return {
        result: hearing,
        failure,
        isKept: hearing.decision !== undefined,
        render: (format) => hearingRenderers.get(format)?.(hearing),
      };
    },

    replay({ caseId, rerun }) {
      const { id } = requireCase(services, caseId);
      return async (control) => ({ result: await services.replay({ caseId: id, rerun }, control) });
    },
  };
}
