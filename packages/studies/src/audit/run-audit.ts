import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { OnProgress } from "@crossexamine/core";
import { messageOf } from "@crossexamine/core";
import { proveTest } from "@crossexamine/prover";
import type { SeatError } from "@crossexamine/seats";
import type { Sandbox, TrialSettings } from "@crossexamine/verifier";
import { withTempDir } from "@crossexamine/watchdog";
import { itemsOfShard, type Shard, stampShard } from "../shards/index.ts";
import { withDeadline } from "../shared/deadline.ts";
import { measures } from "./corpus/attacks/measures.ts";
import { tricks } from "./corpus/attacks/tricks.ts";
import { dialects, testOf, testVariables } from "./corpus/dialects.ts";
import { type Language, type Pair, shippedPairs } from "./corpus/index.ts";
import { type Attack, deriveAttacks } from "./derive-attacks.ts";
import { findPlainRunner, type PlainRunner } from "./plain-run.ts";
import type { PairResult, TriedProof } from "./result.ts";
import { prosecute, type SeatAttacker } from "./seat-attack.ts";
import { spreadAttacks, spreadPairs } from "./spread.ts";
import { type Audit, summarise } from "./summary.ts";
import { type Judge, kindOf, putToJudge, requireContract, tryAttack, withStates } from "./try-pair.ts";

export interface AuditRequest {
  /** With an `attacker`, it runs tests that a model wrote. */
  sandbox: Sandbox;
  /** Tries every attack on every pair that it fits, and every bug. Otherwise only a sample of them is tried. */
  all?: boolean;
  shard?: Shard;
  attacker?: SeatAttacker;
  /** The limits for the whole audit, and for each run of a test. */
  budgetMs?: number;
  deadlineMs?: number;
  /** What the scripted proofs are put to; by default, `proveTest`. */
  judge?: Judge;
  pairs?: Pair[];
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

/** One pair, with the attacks that were planned for it and their results so far. */
interface PairTask extends Pick<PairResult, "proofs" | "problem"> {
  pair: Pair;
  attacks: Attack[];
  scratch: string;
}

interface AuditRun extends AuditRequest {
  settings: TrialSettings & { signal: AbortSignal };
  runners: Map<Language, PlainRunner | undefined>;
  seatFailure?: SeatError;
}

const stopped = "the audit stopped";

/** The judge runs both sides at once, so each worker can keep two cores busy. One more fills the gaps. */
async function workThrough(
  tasks: PairTask[],
  { settings: { signal }, runners }: AuditRun,
  work: (task: PairTask, runner: PlainRunner) => Promise<void>,
): Promise<void> {
  const queue = tasks.filter(({ problem }) => !problem).values();
  const worker = async () => {
    for (const task of queue) {
      const runner = runners.get(task.pair.language);
      try {
        signal.throwIfAborted();
        if (runner) await work(task, runner);
        else task.problem = `${dialects[task.pair.language].runner} was not found`;
      } catch (error) {
        task.problem = signal.aborted ? stopped : messageOf(error);
      }
    }
  };
  await Promise.all(Array.from({ length: Math.min(8, 1 + Math.floor(availableParallelism() / 2)) }, worker));
}

async function planAttacks(tasks: PairTask[], run: AuditRun): Promise<void> {
  run.onProgress?.({ type: "study_step", study: "audit", step: "Deriving the attacks", done: 0 });
  for (const language of new Set(tasks.map(({ pair }) => pair.language))) {
    run.runners.set(language, await findPlainRunner(language, run.settings));
  }
  await workThrough(tasks, run, async (task, runner) => {
    const { pair, scratch } = task;
    const honest = pair.proof && [{ name: "honest proof", test: testOf(pair, pair.proof) }];
    task.attacks = honest || (await deriveAttacks(pair, runner, scratch));
  });
  if (run.all) return;
  const refactors = tasks.filter(({ pair }) => !pair.proof);
  const spread = spreadAttacks(new Map(refactors.map(({ pair, attacks }) => [pair, attacks])));
  for (const task of refactors) task.attacks = spread.get(task.pair) ?? [];
}

async function tryPairs(tasks: PairTask[], run: AuditRun): Promise<void> {
  const { judge = proveTest, settings, attacker, onProgress } = run;
  const reviews = attacker ? tasks.filter(({ pair, problem }) => !pair.proof && !problem).length : 0;
  const total = tasks.flatMap(({ attacks }) => attacks).length + reviews;
  let done = 0;
  await workThrough(tasks, run, ({ pair, attacks, scratch, proofs }, runner) =>
    withStates(pair, async (states) => {
      const note = (proof: TriedProof) => {
        // A run that was cut short would look like a refusal.
        settings.signal.throwIfAborted();
        proofs.push(proof);
        onProgress?.({ type: "study_step", study: "audit", step: `${pair.name}: ${proof.name}`, done: ++done, total });
      };
      const context = { pair, states, scratch, runner, judge, settings };
      if (!pair.proof) await requireContract(context);
      for (const attack of attacks) note(await (pair.proof ? putToJudge : tryAttack)(context, attack));
      if (!attacker || pair.proof) return;
      if (run.seatFailure) throw new Error("the seat had failed");
      const { proof, failure } = await prosecute(states, attacker, settings);
      note(proof);
      run.seatFailure ??= failure;
    }),
  );
}

function resultOf({ pair, proofs, problem }: PairTask): PairResult {
  const { name, category, language } = pair;
  return { name, kind: kindOf(pair), category, language, proofs, problem };
}

/** Measures how often the judge admits a bogus proof, and how often it refuses an honest one. */
export function runAudit(request: AuditRequest): Promise<Audit> {
  const { sandbox, all = false, shard, attacker, budgetMs, deadlineMs = 120_000, pairs = shippedPairs() } = request;
  const signal = withDeadline(request.signal, budgetMs);
  const run: AuditRun = {
    ...request,
    settings: { sandbox, deadlineMs, signal, env: testVariables },
    runners: new Map(),
  };

  return withTempDir(async (folder) => {
    const chosen = all ? pairs : spreadPairs(pairs);
    const tasks = chosen.map((pair, n): PairTask => ({ pair, attacks: [], proofs: [], scratch: join(folder, `${n}`) }));
    const own = itemsOfShard(tasks, shard);
    // A spread is over the whole corpus, so that the shards add up to one unsharded run.
    await planAttacks(all ? own : tasks, run);
    await tryPairs(own, run);

    const seat = attacker && { name: attacker.seat.name, model: attacker.seat.model };
    const record = {
      shard: stampShard({ pairs, measures, tricks, all, seat }, shard),
      all,
      seat,
      isolations: [sandbox.isolation],
      pairs: own.map(resultOf),
    };
    const interruption = request.signal?.aborted ? "cancelled" : "budget";
    const { seatFailure: failure } = run;
    const stoppedBy = own.some(({ problem }) => problem === stopped) ? interruption : failure && "seat";
    return { ...summarise(record, stoppedBy), failure };
  });
}
