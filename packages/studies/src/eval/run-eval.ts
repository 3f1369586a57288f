import type { OnProgress, Study } from "@crossexamine/core";
import type { HuntFailure } from "@crossexamine/prover";
import { seatFailed } from "@crossexamine/seats";
import { endsTheWork } from "../seat/failure.ts";
import { itemsOfShard, type Shard, stampShard } from "../shards/index.ts";
import { withDeadline } from "../shared/deadline.ts";
import { words } from "../shared/wording.ts";
import type { ManifestEntry } from "./manifest.ts";
import { type EntryResult, isCounted, tokensOf } from "./result.ts";
import { type Evaluation, summarise } from "./summary.ts";
import { type Conditions, tryEntry, untried } from "./try-entry.ts";

export interface EvalRequest extends Conditions {
  entries: readonly ManifestEntry[];
  shard?: Shard;
  /** A script answers for the seat, so the result is no model's rate. */
  scripted?: boolean;
  /** Whatever else shapes a result, and so must be the same for all shards. */
  plan?: unknown;
  budgetMs?: number;
  /** No entry is started once this many are spent. */
  tokens?: number;
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

const standIn = /(?<![a-z])(?:script(?:ed)?|mock|stub|fake)(?![a-z])/i;

/** Measures how many of a corpus's bugs a seat proves. A cancelled run returns its partial result. */
export async function runEval(request: EvalRequest): Promise<Evaluation> {
  const { entries, shard, mode, seat, attempts, rounds, plan, budgetMs, tokens = Infinity, onProgress } = request;
  const signal = withDeadline(request.signal, budgetMs);
  const own = itemsOfShard(entries, shard);
  const results: EntryResult[] = [];
  let lastFailure: HuntFailure | undefined;
  let isSeatDown = false;

  for (const entry of own) {
    if (signal.aborted || isSeatDown || results.reduce((sum, each) => sum + tokensOf(each), 0) >= tokens) break;
    const step = (text: string) =>
      onProgress?.({
        type: "study_step",
        study: "eval",
        step: `${entry.id}: ${text}`,
        done: results.length,
        total: own.length,
      });
    const { result, failure } = await tryEntry(entry, { ...request, signal, step });
    results.push(result);
    step(words(result.outcome));
    lastFailure = failure ?? lastFailure;
    isSeatDown = failure !== undefined && endsTheWork(failure);
  }
  results.push(...own.slice(results.length).map(untried));

  const names = [seat.name, seat.model, ...results.map(({ model }) => model)];
  const record = {
    shard: stampShard({ entries, mode, attempts, rounds, plan, seat: [seat.name, seat.model] }, shard),
    mode,
    seat: { name: seat.name, model: seat.model, ownEndpoint: seat.baseUrl !== undefined },
    scripted: request.scripted === true || standIn.test(names.join(" ")),
    entries: results,
  };
  const interruption: Study["stoppedBy"] = request.signal?.aborted ? "cancelled" : "budget";
  const isCut = results.some(({ outcome }) => outcome === "stopped");
  const blamed = isSeatDown || !results.some(isCounted) ? lastFailure : undefined;
  return {
    ...summarise(record, isSeatDown ? "seat" : isCut ? interruption : undefined),
    failure: blamed && seatFailed(seat.name, blamed),
  };
}
