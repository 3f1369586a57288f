import { explanationOf, type ProgressEvent } from "@crossexamine/core";
import { commandLine, oneLine, type Report, renderTerminal } from "@crossexamine/report";
import type { CallToolResult, ServerContext } from "@modelcontextprotocol/server";
import type { Control } from "../control.ts";
import { huntLines } from "../io/hunt-progress.ts";
import { masked } from "../io/masked.ts";

export interface Answer {
  text: string;
  data: Record<string, unknown>;
  /** A seat failed; what was found until then still stands. */
  failure?: Error;
}

/** Logs would fill an agent's context, so they stay in the ledger. */
export function answerWith({ report, failure }: { report: Report; failure?: Error }): Answer {
  const cases = report.cases.map(({ id, claim, verdict, reason, failures, work, hunt, evidence }) => ({
    id,
    claim,
    verdict,
    reason,
    failures,
    work,
    // Some clients show the agent this data and not the text.
    ...(hunt && {
      test: evidence.find((piece) => piece.type === "flip")?.check.test,
      attempts: hunt.attempts.map(({ outcome, reason }) => ({ outcome, reason })),
    }),
  }));
  return { text: renderTerminal(report, { color: false }), data: { ...report, cases }, failure };
}

const explain = (error: unknown) => masked(explanationOf(error, "Internal error: "));

function describe(event: ProgressEvent): string | undefined {
  if (event.type === "run_started") return `Running ${commandLine(event.check)}`;
  if (event.type === "trial_started") return `Running ${event.path} on the ${event.place ?? `${event.side} state`}`;
  return event.type === "seat_asked" ? `Asking ${event.seat} (${event.task})` : huntLines(event)[0];
}

function controlOf({ mcpReq: { signal, notify, _meta } }: ServerContext): Control {
  const progressToken = _meta?.progressToken;
  let progress = 0;
  return {
    signal,
    onProgress(event) {
      const line = describe(event);
      if (progressToken === undefined || line === undefined) return;
      const params = { progressToken, progress: ++progress, message: oneLine(masked(line)) };
      // A client that has gone needs no progress.
      notify({ method: "notifications/progress", params }).catch(() => {});
    },
  };
}

/** A refutation is an answer. Only a call that could not be carried out is an error. */
export const serve =
  <Input>(work: (input: Input, control: Control) => Promise<Answer>) =>
  async (input: Input, context: ServerContext): Promise<CallToolResult> => {
    try {
      const { text, data, failure } = await work(input, controlOf(context));
      if (failure) return { isError: true, content: [{ type: "text", text: `${text}\n${explain(failure)}` }] };
      return { content: [{ type: "text", text }], structuredContent: data };
    } catch (error) {
      return { isError: true, content: [{ type: "text", text: explain(error) }] };
    }
  };
