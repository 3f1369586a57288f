import { dirname, resolve } from "node:path";
import { InputError } from "@crossexamine/core";
import { mergeSettings, readUserSettings } from "@crossexamine/settings";
import { type EvalMode, type EvalRequest, type Evaluation, parseManifest, runEval } from "@crossexamine/studies";
import { locateRepository, parseShard } from "@crossexamine/studies/internal";
import { store } from "../examine/store.ts";
import { readTextFile } from "../io/text.ts";
import { type Control, withScene } from "../scene.ts";
import { chooseSeat, knownSeats, knownSecrets, nominatorFor, type SeatOptions } from "../seats.ts";
import { sandboxFor } from "../workspace.ts";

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
/** As much as `cx prove` and a `cx review` of one part allow: a seat's rounds of reading, for each question. */
const allowancePerQuestion = { calls: 30, tokens: 1_000_000 };

/** Without a sandbox no entry could be set up, and that is better said once. */
async function requireSandbox(): Promise<void> {
  const choice = await sandboxFor(mergeSettings(readUserSettings(process.env), {}), { allowCopy: false });
  if (!choice.available) throw new InputError(choice.problem, choice.remedy);
}

function venuesFor(manifest: string, { checkouts, install, timeout }: EvalWish): EvalRequest["withVenue"] {
  const from = { manifestDir: dirname(resolve(manifest)), checkouts };
  return async ({ repo, buggy, fixed }, signal, work) =>
    withScene(
      { repo: locateRepository(repo, from), revisions: [buggy, fixed], install, timeout, signal },
      async (scene) => {
        const { state, setups, home } = scene;
        await work({
          state,
          settings: await scene.trialSettings("model"),
          keep: (cases) => store(setups.length > 0 ? cases.map((each) => ({ ...each, setups })) : cases, home),
        });
      },
    );
}

/** Stores each entry's Cases in the ledger of its repository, and prints nothing. */
export async function evaluate(manifest: string, wish: EvalWish, control: Control): Promise<Evaluation> {
  const { mode, attempts, rounds, tokens, scripted, install, timeout } = wish;
  const shard = wish.shard === undefined ? undefined : parseShard(wish.shard);
  const entries = parseManifest(readTextFile(manifest, "cx study eval", largestFile), manifest);
  const seat = chooseSeat(wish);
  await requireSandbox();
  const questions = mode === "detective" ? (attempts ?? 4) : 1 + 3 * (attempts ?? 3);
  const allowance = { calls: questions * allowancePerQuestion.calls, tokens: questions * allowancePerQuestion.tokens };
  return runEval({
    ...{ ...control, entries, shard, mode, seat, attempts, rounds, tokens, scripted },
    plan: { install, timeout },
    budgetMs: wish.budget * 1000,
    secrets: knownSecrets(knownSeats()),
    nominator: () => nominatorFor(allowance, () => {}),
    withVenue: venuesFor(manifest, wish),
  });
}
