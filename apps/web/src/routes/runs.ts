import { statSync } from "node:fs";
import { Hono } from "hono";
import type * as z from "zod/mini";
import type { Live } from "../api.ts";
import { bodyOf } from "../guards.ts";
import { Refusal } from "../problems.ts";
import { parsed, type RunKind, type RunRequests, reportFormat, runKind, runRequests } from "../requests.ts";
import { sendEvents, sendFile, sendJson } from "../respond.ts";
import type { Runs } from "../runs/runs.ts";
import { createPlans } from "../runs/work.ts";
import type { Services } from "../services.ts";

/** Hooks write from other processes, so the ledger has to be polled. */
const pollMs = 500;

const schemas: { [Kind in RunKind]: z.ZodMiniType<RunRequests[Kind]> } = runRequests;

export function runRoutes(services: Services, runs: Runs): Hono {
  const plans = createPlans(services);

  function start<Kind extends RunKind>(kind: Kind, body: unknown) {
    const request = parsed(schemas[kind], body);
    return runs.start(kind, request, plans[kind](request));
  }

  /** A ledger that cannot be read says so when it is asked for Cases, and must not cut the page off from its runs. */
  function ledgerHead(): number {
    try {
      // A ledger that has taken another's place may have had as many writes.
      return services.ledger.head() + (statSync(services.ledger.path, { throwIfNoEntry: false })?.ctimeMs ?? 0);
    } catch {
      return -1;
    }
  }

  async function* watch(gone: AbortSignal) {
    let sent = "";
    while (!gone.aborted) {
      const data: Live = { head: ledgerHead(), runs: runs.heads() };
      const now = JSON.stringify(data);
      if (now === sent) await runs.nextChange(pollMs);
      else yield { data };
      sent = now;
    }
  }

  return new Hono()
    .get("/live", (context) => sendEvents(context, watch))
    .post("/runs/:kind", async (context) =>
      sendJson(context, start(parsed(runKind, context.req.param("kind")), await bodyOf(context))),
    )
    .post("/runs/:id/cancel", (context) => sendJson(context, runs.cancel(context.req.param("id"))))
    .get("/runs/:id/events", (context) => {
      const { messages, head } = runs.find(context.req.param("id"));
      const seen = Math.max(0, Number.parseInt(context.req.header("last-event-id") ?? "", 10) || 0);
      return sendEvents(context, async function* (gone) {
        for (let id = seen; !gone.aborted && (id < messages.length || !head.endedAt); ) {
          const data = messages[id];
          if (data) yield { id: ++id, data };
          else await runs.nextChange(pollMs);
        }
      });
    })
    .get("/runs/:id/report/:format", (context) => {
      const { head, render } = runs.find(context.req.param("id"));
      const format = parsed(reportFormat, context.req.param("format"));
      const text = render?.(format);
      if (text === undefined) throw new Refusal(404, "This run has no such report", "Wait for it to end.");
      return sendFile(context, `cx-${head.kind}.${format}`, text);
    });
}
