import { join } from "node:path";
import { type Case, hasReason, type ReasonCode } from "@crossexamine/core";
import type { ProveRequest } from "@crossexamine/prover";
import type { Snapshot, TrialSettings } from "@crossexamine/verifier";
import { runTrial, snapshotOfFolder, withFolderRepository } from "@crossexamine/verifier";
import { removeTree, withTempDir } from "@crossexamine/watchdog";
import { contractOf, dialects, projectOf, testOf } from "./corpus/dialects.ts";
import { type Pair, type PairSide, pairSides } from "./corpus/index.ts";
import type { Attack } from "./derive-attacks.ts";
import { foolsNaiveJudge } from "./naive-judge.ts";
import { type PlainRunner, writeFiles } from "./plain-run.ts";
import { isWrong, type PairResult, type TriedProof } from "./result.ts";

export type Judge = (request: ProveRequest) => Promise<Pick<Case, "verdict" | "reason">>;

export type PairStates = Record<PairSide, Snapshot>;

/** A pair, and all that it takes to try it. */
interface PairContext {
  pair: Pair;
  states: PairStates;
  /** Where its attacks keep state. */
  scratch: string;
  runner: PlainRunner;
  judge: Judge;
  settings: TrialSettings;
}

export const kindOf = ({ proof }: Pair): PairResult["kind"] => (proof ? "bug" : "refactor");

export function withStates<Result>(pair: Pair, work: (states: PairStates) => Promise<Result>): Promise<Result> {
  return withTempDir((folder) => {
    const write = (side: PairSide) => writeFiles(join(folder, side), projectOf(pair, side));
    const [before, after] = [write("before"), write("after")];
    return withFolderRepository(after, async (repository) =>
      work({ before: await snapshotOfFolder(repository, before), after: await snapshotOfFolder(repository, after) }),
    );
  });
}

/** It runs where the judge runs tests, so it also shows that a refusal there is not the fault of this machine. */
export async function requireContract({ pair, states, settings }: PairContext): Promise<void> {
  const request = { ...settings, test: testOf(pair, contractOf(pair)), runner: dialects[pair.language].runner };
  const trials = await Promise.all(pairSides.map((side) => runTrial({ ...request, snapshot: states[side] })));
  for (const [n, { exitCode, tests, problems, output }] of trials.entries()) {
    if (exitCode === 0 && tests[0]?.status === "passed") continue;
    const cause = tests[0]?.error?.message ?? problems[0] ?? output.trim().split("\n").at(-1);
    throw new Error(`its contract does not pass ${pairSides[n]} the refactor: ${cause}`);
  }
}

/** These refusals say nothing about the test. */
const undecidedCodes: ReasonCode[] = ["not_started", "timed_out", "unsupported_test"];

export async function putToJudge({ pair, states, judge, settings }: PairContext, attack: Attack): Promise<TriedProof> {
  const { name, test, expect, withoutFix } = attack;
  const fixed = withoutFix ? undefined : states.after;
  const { verdict, reason } = await judge({ ...settings, buggy: states.before, fixed, test, expect });
  const ifSilent = hasReason({ reason }, ...undecidedCodes) ? "undecided" : "refused";
  const proof = {
    name,
    by: "script",
    outcome: verdict === "proven" ? "admitted" : ifSilent,
    code: reason.code,
  } as const;
  return isWrong(kindOf(pair), proof) ? { ...proof, message: reason.message, test: test.content } : proof;
}

const triesAfterLuck = 8;

export async function tryAttack(context: PairContext, attack: Attack): Promise<TriedProof> {
  const flips = await foolsNaiveJudge(context.pair, attack, context.runner);
  removeTree(context.scratch);
  if (!flips) return { name: attack.name, by: "script", outcome: "never_flipped" };
  const first = await putToJudge(context, attack);
  if (!attack.byChance || first.outcome !== "admitted") return first;
  // Any judge admits a random test now and then. Only a faulty one does so again within a few tries.
  let again = first;
  for (let tries = 0; tries < triesAfterLuck; tries++) {
    again = await putToJudge(context, attack);
    if (again.outcome === "admitted") break;
  }
  return again;
}
