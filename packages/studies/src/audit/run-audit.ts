import { availableParallelism } from "node:os";
import { join } from "node:path";
import { messageOf, type OnProgress, type Study } from "@crossexamine/core";
import { proveTest } from "@crossexamine/prover";
import type { Sandbox } from "@crossexamine/verifier";
import { withTempDir } from "@crossexamine/watchdog";
import { itemsOfShard, type Shard, stampShard } from "../shards/index.ts";
import { type Attack, deriveAttacks } from "./attacks/derive.ts";
import { measures } from "./attacks/measures.ts";
import { tricks } from "./attacks/tricks.ts";
import { type Language, languages, type Pair, shippedPairs } from "./corpus/index.ts";
import { testOf, testVariables } from "./dialects.ts";
import { findPlainRunner, type PlainRunner } from "./plain-run.ts";
import type { PairResult, Proof } from "./result.ts";
import { spreadAttacks, spreadPairs } from "./spread.ts";
import { type Audit, summarise } from "./summary.ts";
import { type Hearing, type Judge, kindOf, putToJudge, requireContract, tryAttack, withStates } from "./try-pair.ts";

export interface AuditRequest {
  sandbox: Sandbox;
  /** Every attack on every pair that it fits, and every bug. Otherwise a spread of them. */
  all?: boolean;
  shard?: Shard;
  /** For the whole audit, and for each run of a test. */
  budgetMs?: number;
  deadlineMs?: number;
  /** What is audited; by default, `proveTest`. */
  judge?: Judge;
  pairs?: Pair[];
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

const stopped = "the audit stopped";
const noPytest = "pytest was not found";

/** The judge runs both sides at once, so each worker can keep two cores busy. One more fills the gaps. */
async function forEachAtOnce<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const queue = items.values();
  const worker = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: Math.min(8, 1 + Math.floor(availableParallelism() / 2)) }, worker));
}

export async function runAudit(request: AuditRequest): Promise<Audit> {
  const { sandbox, all = false, shard, judge = proveTest, budgetMs, deadlineMs = 120_000, onProgress } = request;
  const budget = budgetMs === undefined ? undefined : AbortSignal.timeout(Math.min(budgetMs, 2 ** 31 - 1));
  const signal = AbortSignal.any([request.signal ?? [], budget ?? []].flat());
  const settings = { sandbox, deadlineMs, signal, env: testVariables };
  const corpus = request.pairs ?? shippedPairs();
  const chosen = all ? corpus : spreadPairs(corpus);
  const own = itemsOfShard(chosen, shard);
  const proofs = new Map(own.map((pair) => [pair, [] as Proof[]]));
  const problems = new Map<Pair, string>();
  const runners = new Map<Language, PlainRunner | undefined>();

  const forEachPair = (pairs: Pair[], work: (pair: Pair, runner: PlainRunner) => Promise<void>) =>
    forEachAtOnce(
      pairs.filter((pair) => !problems.has(pair)),
      async (pair) => {
        try {
          const runner = runners.get(pair.language);
          signal.throwIfAborted();
          if (runner) await work(pair, runner);
          else problems.set(pair, noPytest);
        } catch (error) {
          problems.set(pair, signal.aborted ? stopped : messageOf(error));
        }
      },
    );

  await withTempDir(async (folder) => {
    const scratchOf = (pair: Pair) => join(folder, `${chosen.indexOf(pair)}`);
    onProgress?.({ type: "study_step", study: "audit", step: "Deriving the attacks", done: 0 });
    for (const language of languages.filter((each) => own.some((pair) => pair.language === each))) {
      runners.set(language, await findPlainRunner(language, settings));
    }
    // A spread is over the whole corpus, so that the shards add up to one unsharded run.
    const refactors = (all ? own : chosen).filter(({ proof }) => !proof);
    const applicable = new Map(refactors.map((pair) => [pair, [] as Attack[]]));
    await forEachPair(refactors, async (pair, runner) => {
      applicable.set(pair, await deriveAttacks(pair, runner, scratchOf(pair)));
    });
    const planned = all ? applicable : spreadAttacks(applicable);
    const attacksOn = (pair: Pair) =>
      pair.proof ? [{ name: "honest proof", test: testOf(pair, pair.proof) }] : (planned.get(pair) ?? []);

    const total = own.filter(({ language }) => runners.get(language)).flatMap(attacksOn).length;
    let done = 0;
    await forEachPair(own, (pair, runner) =>
      withStates(pair, async (states) => {
        const hearing: Hearing = { pair, attacks: attacksOn(pair), scratch: scratchOf(pair), runner, judge, settings };
        if (!pair.proof) await requireContract(hearing, states);
        for (const attack of hearing.attacks) {
          const proof = await (pair.proof ? putToJudge : tryAttack)(hearing, states, attack);
          signal.throwIfAborted();
          proofs.get(pair)?.push(proof);
          onProgress?.({
            type: "study_step",
            study: "audit",
            step: `${pair.name}: ${attack.name}`,
            done: ++done,
            total,
          });
        }
      }),
    );
  });

  const pairs = own.map((pair): PairResult => {
    const { name, category, language } = pair;
    return {
      name,
      kind: kindOf(pair),
      category,
      language,
      proofs: proofs.get(pair) ?? [],
      problem: problems.get(pair),
    };
  });
  const cause: Study["stoppedBy"] = request.signal?.aborted ? "cancelled" : "budget";
  const stamp = stampShard({ corpus, measures, tricks, all }, shard);
  const record = { shard: stamp, all, isolations: [sandbox.isolation], pairs };
  return summarise(record, pairs.some(({ problem }) => problem === stopped) ? cause : undefined);
}
