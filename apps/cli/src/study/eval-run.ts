import { dirname, resolve } from "node:path";
import { defaultAttempts } from "@crossexamine/prover";
import { chooseSeat } from "@crossexamine/seats";
import {
  type EvalMode,
  type EvalRequest,
  type Evaluation,
  locateRepository,
  parseManifest,
  parseShard,
  runEval,
} from "@crossexamine/studies";
import { allowances, knownSeats, knownSecrets, nominatorFor } from "@crossexamine/supervisor/seats";
import { ownSettings, requireSandbox } from "@crossexamine/supervisor/trust";
import type { Control } from "../control.ts";
import { store } from "../examine/store.ts";
import { seatWarnings } from "../io/seat-progress.ts";
import { readTextFile } from "../io/text.ts";
import { withOpenRepository } from "../open-repository.ts";
import type { SeatOptions } from "../seat-options.ts";

export interface EvalWish extends SeatOptions {
  mode: EvalMode;
  shard?: string;
  checkouts?: string;
  install?: boolean;
  scripted?: boolean;
  attempts?: number;
  rounds?: number;
  tokens?: number;
  /** In seconds. */
  budget: number;
  timeout?: number;
}

export const largestFile = 100_000_000;

function venuesFor(manifest: string, { checkouts, install, timeout }: EvalWish): EvalRequest["withVenue"] {
  const from = { manifestDir: dirname(resolve(manifest)), checkouts };
  return async ({ repo, buggy, fixed }, signal, work) =>
    withOpenRepository(
      { repo: locateRepository(repo, from), revisions: [buggy, fixed], install, timeout, signal },
      async (opened) => {
        const { state, setups, local } = opened;
        await work({
          state,
          settings: await opened.trialSettings("model"),
          keep: (cases) => store(setups.length > 0 ? cases.map((each) => ({ ...each, setups })) : cases, local),
        });
      },
    );
}

/** Stores each entry's Cases in the ledger of its repository, and prints nothing. */
export async function evaluate(manifest: string, wish: EvalWish, control: Control): Promise<Evaluation> {
  const { mode, attempts, rounds, tokens, scripted, install, timeout } = wish;
  const shard = wish.shard === undefined ? undefined : parseShard(wish.shard);
  const entries = parseManifest(readTextFile(manifest, "cx study eval", largestFile), manifest);
  const seat = chooseSeat(knownSeats(), wish);
  // Without a sandbox no entry could be set up, and that is better said once.
  await requireSandbox(ownSettings(), { chosenBy: "model" });
  const questions = mode === "detective" ? (attempts ?? defaultAttempts) : 1 + 3 * (attempts ?? 3);
  return runEval({
    ...control,
    entries,
    shard,
    mode,
    seat,
    attempts,
    rounds,
    tokens,
    scripted,
    plan: { install, timeout },
    budgetMs: wish.budget * 1000,
    secrets: knownSecrets(),
    nominator: () => nominatorFor(allowances.forQuestions(questions), seatWarnings),
    withVenue: venuesFor(manifest, wish),
  });
}
