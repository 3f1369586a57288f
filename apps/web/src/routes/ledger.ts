import type { Case } from "@crossexamine/core";
import { buildReport, renderReport } from "@crossexamine/report";
import { type Context, Hono } from "hono";
import type { CaseDetail, CasePage, Facets } from "../api.ts";
import { chartOf } from "../chart.ts";
import { Refusal } from "../problems.ts";
import { caseId, ledgerQuery, parsed, reportFormat, studyQuery } from "../requests.ts";
import { sendFile, sendJson } from "../respond.ts";
import type { Services } from "../services.ts";

const pageSize = 50;

const filterOf = (context: Context) => parsed(ledgerQuery, context.req.query());

/** Only a Case of this ledger: the commands would also take a file's name. */
export function requireCase({ ledger }: Services, id: string): Case {
  const stored = caseId.safeParse(id).success ? ledger.get(id) : undefined;
  if (stored) return stored;
  throw new Refusal(404, "This repository's ledger has no such Case", "It may have been pruned. Search the ledger.");
}

export function ledgerRoutes(services: Services): Hono {
  const { ledger } = services;
  return new Hono()
    .get("/cases", (context) => {
      const { offset = 0, ...filter } = filterOf(context);
      const cases = ledger.summaries({ ...filter, offset, limit: pageSize + 1 });
      return sendJson<CasePage>(context, {
        cases: cases.slice(0, pageSize),
        offset,
        pageSize,
        hasMore: cases.length > pageSize,
      });
    })
    .get("/chart", (context) => {
      const filter = filterOf(context);
      const kind = filter.kind ?? "behaviour_changed";
      const changes = kind === "behaviour_changed" ? ledger.timeline({ ...filter, kind, verdicts: ["proven"] }) : [];
      return sendJson(context, chartOf(ledger.timeline(filter), changes));
    })
    .get("/reasons", (context) => sendJson(context, ledger.stats(filterOf(context)).byReason))
    .get("/facets", (context) => {
      const { total, byAgent, byKind } = ledger.stats(filterOf(context));
      const agents = Object.keys(byAgent).filter((agent) => agent !== "unknown");
      return sendJson<Facets>(context, { total, agents: agents.sort(), kinds: Object.keys(byKind).sort() });
    })
    .get("/studies", (context) =>
      sendJson(context, ledger.studies({ ...parsed(studyQuery, context.req.query()), caseId: null })),
    )
    .get("/cases/:id", (context) => {
      const stored = requireCase(services, context.req.param("id"));
      return sendJson<CaseDetail>(context, { case: stored, studies: ledger.studies({ caseId: stored.id }) });
    })
    .get("/cases/:id/turn", async (context) =>
      sendJson(context, await services.turnOf(requireCase(services, context.req.param("id")))),
    )
    .get("/cases/:id/report/:format", (context) => {
      const stored = requireCase(services, context.req.param("id"));
      const format = parsed(reportFormat, context.req.param("format"));
      const report = buildReport([stored], { studies: ledger.studies({ caseId: stored.id }) });
      return sendFile(context, `cx-${stored.id}.${format}`, renderReport(report, format));
    })
    .post("/cases/:id/bundle", async (context) => {
      const { id } = requireCase(services, context.req.param("id"));
      return sendFile(context, `cx-${id}.zip`, await services.bundle(id));
    });
}
