import { basename } from "node:path";
import type { Case } from "@crossexamine/core";
import { buildReport, renderReport } from "@crossexamine/report";
import { presentCase } from "@crossexamine/report/wording";
import { type Context, Hono } from "hono";
import type { CaseDetail, CasePage, Facets, TurnPage } from "../api.ts";
import { chartOf } from "../chart.ts";
import { Refusal } from "../problems.ts";
import { caseId, chartQuery, ledgerQuery, parsed, reportFormat, studyQuery, turnQuery } from "../requests.ts";
import { sendFile, sendJson } from "../respond.ts";
import type { Services } from "../services.ts";
import { outlineOf, rowOfTurn } from "../turns.ts";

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
    .get("/turns", (context) => {
      const { limit } = parsed(turnQuery, context.req.query());
      const turns = ledger.turns(limit + 1);
      const { breaks, byReason } = ledger.stats({ kind: "work_done" });
      const open = ledger.stats({ kind: "work_done", verdicts: ["insufficient_evidence", "blocked"] }).total;
      return sendJson<TurnPage>(context, {
        turns: turns.slice(0, limit).map(rowOfTurn),
        hasMore: turns.length > limit,
        breaks,
        // These two are silent since there is nothing to say, and not because anything was left unchecked.
        unchecked: open - (byReason.not_reached ?? 0) - (byReason.only_old_failures ?? 0),
      });
    })
    .get("/chart", (context) => {
      const { minutesAhead = 0, ...filter } = parsed(chartQuery, context.req.query());
      const kind = filter.kind ?? "behaviour_changed";
      const rows = ledger.timeline(filter, minutesAhead);
      const proven = { ...filter, kind, verdicts: ["proven" as const] };
      const changes = kind === "behaviour_changed" ? ledger.timeline(proven, minutesAhead) : [];
      const local = (time: number) => time + minutesAhead * 60_000;
      const span = filter.since ? ([local(Date.parse(filter.since)), local(Date.now())] as const) : undefined;
      return sendJson(context, chartOf(rows, changes, span));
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
    .get("/cases/:id/outline", async (context) =>
      sendJson(context, outlineOf(await services.turnOf(requireCase(services, context.req.param("id"))))),
    )
    .get("/cases/:id/test", (context) => {
      const { test } = presentCase(requireCase(services, context.req.param("id")));
      if (!test) throw new Refusal(404, "This Case has no test", "Open one that a test has proven.");
      return sendFile(context, basename(test.path).replace(/[^\w.-]/g, "_"), test.content);
    })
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
