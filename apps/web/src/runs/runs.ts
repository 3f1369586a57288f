import { randomUUID } from "node:crypto";
import { maskAll } from "@crossexamine/core";
import type { ReportFormat } from "@crossexamine/report";
import type { RunEnding, RunHead, RunKind, RunMessage, RunRequests, RunResults } from "../api.ts";
import { problemOf, Refusal } from "../problems.ts";
import type { Control } from "../services.ts";

type Render = (format: ReportFormat) => string | undefined;

export type Work<Kind extends RunKind> = (
  control: Control,
) => Promise<{ result: RunResults[Kind]; failure?: Error; render?: Render; isKept?: boolean }>;

interface Run {
  head: RunHead;
  /** Everything so far, so that a page that comes late or reloads misses nothing. */
  messages: RunMessage[];
  render?: Render;
  /** Its result is stored nowhere else, so a newer run does not take its place. */
  isKept?: boolean;
  cancellation: AbortController;
  ended?: Promise<void>;
}

/** Keeps the newest run of each kind. A run belongs to the server, and goes on when its page is closed. */
export function createRuns(secrets: () => string[]) {
  const newest = new Map<RunKind, Run>();
  const earlier: Run[] = [];
  const all = () => [...newest.values(), ...earlier];
  const waiting = new Set<() => void>();
  const announce = () => {
    for (const wake of waiting) wake();
  };

  async function carryOut<Kind extends RunKind>(run: Run, work: Work<Kind>, known: string[]): Promise<void> {
    const { signal } = run.cancellation;
    const post = (message: RunMessage) => {
      if (!run.head.endedAt) run.messages.push(maskAll(message, known));
      announce();
    };
    const { result, failure, render, isKept } = await work({
      signal,
      onProgress: (progress) => post({ progress }),
    }).catch((error: unknown) => ({ result: undefined, render: undefined, isKept: false, failure: error }));
    // Whatever fails after a cancellation fails because of it.
    const ending: RunEnding = { result, problem: failure && !signal.aborted ? problemOf(failure, known) : undefined };
    Object.assign(run, { render, isKept });
    post({ ending });
    run.head.status = signal.aborted ? "cancelled" : ending.problem ? "failed" : "done";
    run.head.endedAt = new Date().toISOString();
  }

  function find(id: string): Run {
    const run = all().find(({ head }) => head.id === id);
    if (run) return run;
    throw new Refusal(404, "A newer run has taken this one's place", "Its Cases are in the ledger.");
  }

  function cancel(id: string): RunHead {
    const { head, cancellation } = find(id);
    if (head.status === "running") {
      head.status = "cancelling";
      cancellation.abort();
      announce();
    }
    return head;
  }

  return {
    find,
    cancel,
    heads: (): RunHead[] => all().map(({ head }) => head),

    start<Kind extends RunKind>(kind: Kind, request: RunRequests[Kind], work: Work<Kind>): RunHead {
      const previous = newest.get(kind);
      if (previous && !previous.head.endedAt) {
        throw new Refusal(409, "A run of this kind is under way", "Wait for it, or cancel it.");
      }
      const [id, startedAt, known] = [randomUUID(), new Date().toISOString(), secrets()];
      const head: RunHead = { id, kind, request: maskAll(request, known), status: "running", startedAt };
      const run: Run = { head, messages: [], cancellation: new AbortController() };
      if (previous?.isKept) earlier.unshift(previous);
      newest.set(kind, run);
      run.ended = carryOut(run, work, known);
      announce();
      return head;
    },

    /** Resolves when any run has news, or after the time given. */
    nextChange(withinMs: number): Promise<void> {
      return new Promise((resolve) => {
        const timer = setTimeout(wake, withinMs);
        function wake() {
          clearTimeout(timer);
          waiting.delete(wake);
          resolve();
        }
        waiting.add(wake);
      });
    },

    async cancelAll(): Promise<void> {
      for (const { head } of newest.values()) cancel(head.id);
      await Promise.all([...newest.values()].map(({ ended }) => ended));
    },
  };
}

export type Runs = ReturnType<typeof createRuns>;
