import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { OnProgress } from "@crossexamine/core";
import { messageOf } from "@crossexamine/core/internal";
import { proveTest } from "@crossexamine/prover";
import type { SeatError } from "@crossexamine/seats";
import type { Sandbox, TrialSettings } from "@crossexamine/verifier";
import { withTempDir } from "@crossexamine/watchdog";
import { itemsOfShard, type Shard, stampShard } from "../shards/index.ts";
import { withDeadline } from "../shared/deadline.ts";
import { type Attack, deriveAttacks } from "./attacks/derive.ts";
import { measures } from "./attacks/measures.ts";
import { tricks } from "./attacks/tricks.ts";
import { type Language, type Pair, shippedPairs } from "./corpus/index.ts";
import { testOf, testVariables } from "./dialects.ts";
import { findPlainRunner, type PlainRunner } from "./plain-run.ts";
import type { PairResult, Proof } from "./result.ts";
import { prosecute, type SeatAttacker } from "./seat-attack.ts";
import { spreadAttacks, spreadPairs } from "./spread.ts";
import { type Audit, summarise } from "./summary.ts";
import { type Judge, kindOf, putToJudge, requireContract, tryAttack, withStates } from "./try-pair.ts";

export interface AuditRequest {
  /** With an `attacker`, it runs tests that a model wrote. */
  sandbox: Sandbox;
  /** Every attack on every pair that it fits, and every bug. Otherwise a spread of them. */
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

/** One pair, as the audit gets to know it. */
interface Docket extends Pick<PairResult, "proofs" | "problem"> {
  pair: Pair;
  attacks: Attack[];
  scratch: string;
}

interface Session extends AuditRequest {
  settings: TrialSettings & { signal: AbortSignal };
  runners: Map<Language, PlainRunner | undefined>;
  seatFailure?: SeatError;
}

const stopped = "the audit stopped";

/** The judge runs both sides at once, so each worker can keep two cores busy. One more fills the gaps. */
async function workThrough(
  dockets: Docket[],
  { settings: { signal }, runners }: Session,
  work: (docket: Docket, runner: PlainRunner) => Promise<void>,
): Promise<void> {
  const queue = dockets.filter(({ problem }) => !problem).values();
  const worker = async () => {
    for (const docket of queue) {
      const runner = runners.get(docket.pair.language);
      try {
        signal.throwIfAborted();
        if (runner) await work(docket, runner);
        else docket.problem = "pytest was not found";
      } catch (error) {
        docket.problem = signal.aborted ? stopped : messageOf(error);
      }
    }
  };
  await Promise.all(Array.from({ length: Math.min(8, 1 + Math.floor(availableParallelism() / 2)) }, worker));
}

async function planAttacks(dockets: Docket[], session: Session): Promise<void> {
  session.onProgress?.({ type: "study_step", study: "audit", step: "Deriving the attacks", done: 0 });
  for (const language of new Set(dockets.map(({ pair }) => pair.language))) {
    session.runners.set(language, await findPlainRunner(language, session.settings));
  }
  await workThrough(dockets, session, async (docket, runner) => {
    const { pair, scratch } = docket;
    const honest = pair.proof && [{ name: "honest proof", test: testOf(pair, pair.proof) }];
    docket.attacks = honest || (await deriveAttacks(pair, runner, scratch));
  });
  if (session.all) return;
  const refactors = dockets.filter(({ pair }) => !pair.proof);
  const spread = spreadAttacks(new Map(refactors.map(({ pair, attacks }) => [pair, attacks])));
  for (const docket of refactors) docket.attacks = spread.get(docket.pair) ?? [];
}

async function tryPairs(dockets: Docket[], session: Session): Promise<void> {
  const { judge = proveTest, settings, attacker, onProgress } = session;
  const reviews = attacker ? dockets.filter(({ pair, problem }) => !pair.proof && !problem).length : 0;
  const total = dockets.flatMap(({ attacks }) => attacks).length + reviews;
  let done = 0;
  await workThrough(dockets, session, ({ pair, attacks, scratch, proofs }, runner) =>
    withStates(pair, async (states) => {
      const note = (proof: Proof) => {
        // A run that was cut short would look like a refusal.
        settings.signal.throwIfAborted();
        proofs.push(proof);
        onProgress?.({ type: "study_step", study: "audit", step: `${pair.name}: ${proof.name}`, done: ++done, total });
      };
      const hearing = { pair, states, scratch, runner, judge, settings };
      if (!pair.proof) await requireContract(hearing);
      for (const attack of attacks) note(await (pair.proof ? putToJudge : tryAttack)(hearing, attack));
      if (!attacker || pair.proof) return;
      if (session.seatFailure) throw new Error("the seat had failed");
      const { proof, failure } = await prosecute(states, attacker, settings);
      note(proof);
      session.seatFailure ??= failure;
    }),
  );
}

function resultOf({ pair, proofs, problem }: Docket): PairResult {
  const { name, category, language } = pair;
  return { name, kind: kindOf(pair), category, language, proofs, problem };
}

/** Measures how often the judge admits a bogus proof, and how often it refuses an honest one. */
export function runAudit(request: AuditRequest): Promise<Audit> {
  const { sandbox, all = false, shard, attacker, budgetMs, deadlineMs = 120_000, pairs = shippedPairs() } = request;
  const signal = withDeadline(request.signal, budgetMs);
  const session: Session = {
    ...request,
    settings: { sandbox, deadlineMs, signal, env: testVariables },
    runners: new Map(),
  };

  return withTempDir(async (folder) => {
    const chosen = all ? pairs : spreadPairs(pairs);
    const dockets = chosen.map((pair, n): Docket => ({ pair, attacks: [], proofs: [], scratch: join(folder, `${n}`) }));
    const own = itemsOfShard(dockets, shard);
    // A spread is over the whole corpus, so that the shards add up to one unsharded run.
    await planAttacks(all ? own : dockets, session);
    await tryPairs(own, session);

    const seat = attacker && { name: attacker.seat.name, model: attacker.seat.model };
    const record = {
      shard: stampShard({ pairs, measures, tricks, all, seat }, shard),
      all,
      seat,
      isolations: [sandbox.isolation],
      pairs: own.map(resultOf),
    };
    const interruption = request.signal?.aborted ? "cancelled" : "budget";
    const { seatFailure: failure } = session;
    const stoppedBy = own.some(({ problem }) => problem === stopped) ? interruption : failure && "seat";
    return { ...summarise(record, stoppedBy), failure };
  });
}
