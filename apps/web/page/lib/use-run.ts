import type { ProgressEvent } from "@crossexamine/core";
import { useEffect, useState } from "preact/hooks";
import type { Problem, RunEnding, RunHead, RunKind, RunMessage, RunRequests, RunResults } from "../../src/api.ts";
import { call } from "./client.ts";
import { follow } from "./follow.ts";
import { useAction } from "./use-query.ts";
import { useWorld } from "./world.ts";

export interface Run<Kind extends RunKind = RunKind> {
  head?: RunHead<Kind>;
  events: ProgressEvent[];
  result?: RunResults[Kind];
  /** The result, or else that of the run before, for a page that should not go blank meanwhile. */
  lastResult?: RunResults[Kind];
  problem?: Problem;
  isActive: boolean;
  start(request: RunRequests[Kind]): Promise<void>;
  cancel(): void;
}

interface Seen<Kind extends RunKind> {
  id?: string;
  events: ProgressEvent[];
  ending?: RunEnding<Kind>;
  lastResult?: RunResults[Kind];
}

/** The server's newest run of a kind, or the one with an id. The page keeps nothing of it, so a reload or a second tab sees the same. */
export function useRun<Kind extends RunKind>(kind: Kind, withId?: string): Run<Kind> {
  const head = useWorld().runs.find((run): run is RunHead<Kind> => run.kind === kind && (withId ?? run.id) === run.id);
  const [seen, setSeen] = useState<Seen<Kind>>({ events: [] });
  const { act, failure, isBusy } = useAction();
  const id = head?.id;

  useEffect(() => {
    if (id === undefined) return;
    return follow<RunMessage<Kind>>(`/runs/${id}/events`, {
      onData(batch) {
        const events = batch.flatMap((message) => ("progress" in message ? [message.progress] : []));
        const ending = batch.find((message) => "ending" in message)?.ending;
        setSeen((before) => ({
          id,
          events: [...(before.id === id ? before.events : []), ...events],
          ending,
          lastResult: ending ? ending.result : before.lastResult,
        }));
        return ending !== undefined;
      },
    });
  }, [id]);

  const current = seen.id === id ? seen : undefined;
  return {
    head,
    events: current?.events ?? [],
    result: current?.ending?.result,
    lastResult: seen.lastResult,
    problem: failure ?? current?.ending?.problem,
    isActive: isBusy === true || (head !== undefined && !current?.ending),
    start: (request) => act(() => call(`/runs/${kind}`, { body: request })),
    cancel: () => act(() => call(`/runs/${id}/cancel`, { body: {} })),
  };
}
