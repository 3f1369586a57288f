import { type Case, type Hunt, hasReason, InputError, type RunnerName } from "@crossexamine/core";
import { isInert, isTestPath } from "@crossexamine/ecosystems";
import type { HunterOptions, HuntFailure } from "@crossexamine/prover";
import { investigate, planReview, type ReviewPlan, reviewChange, type State } from "@crossexamine/prover";
import type { TrialSettings } from "@crossexamine/verifier";
import type { EvalMode } from "./result.ts";

export interface Quarry extends TrialSettings, HunterOptions {
  buggy: State;
  fixed: State;
  report: string;
  runner?: RunnerName;
  attempts?: number;
  rounds?: number;
}

export interface Catch {
  cases: Case[];
  usage?: Hunt["usage"];
  failure?: HuntFailure;
}

const origin = { via: "eval" };

async function detective(quarry: Quarry): Promise<Catch> {
  const { case: decided, failure } = await investigate({ ...quarry, origin });
  return { cases: [decided], usage: decided.hunt?.usage, failure };
}

/** The same for every entry, so that it says nothing of any. */
const description = "Simplify the code. It should behave as before.";

/** The fix's tests and changelog name the bug, so the seat is shown a change that leaves them alone. */
function withoutGiveaways(plan: ReviewPlan): ReviewPlan {
  const tells = (path: string) => isTestPath(path) || isInert(path);
  const texts = new Map([
    ...[...plan.base.texts].filter(([path]) => !tells(path)),
    ...[...plan.head.texts].filter(([path]) => tells(path)),
  ]);
  const others = ({ path }: { path: string }) => !tells(path);
  return {
    ...plan,
    base: { ...plan.base, texts },
    changed: plan.changed.filter(others),
    omitted: plan.omitted.filter(others),
  };
}

async function prosecutor(quarry: Quarry): Promise<Catch> {
  const plan = withoutGiveaways(await planReview(quarry.fixed, quarry.buggy, { attempts: quarry.attempts }));
  if (plan.parts.length === 0) throw new InputError("The fix changes no code that a review reads", "Leave it out.");
  const { findings, suspicions, omitted, usage, failure } = await reviewChange({
    ...quarry,
    plan,
    description,
    origin,
  });
  const cases = [...findings.map((finding) => finding.case), ...suspicions];
  // A review takes a spent allowance for an omission, and not for a failure.
  const overspent = omitted.length > plan.omitted.length || suspicions.some((each) => hasReason(each, "seat_failed"));
  const spent = { kind: "budget", message: "Its allowance is spent", remedy: "Try another model." } as const;
  return { cases, usage, failure: failure ?? (overspent ? spent : undefined) };
}

export const hunts: Record<EvalMode, (quarry: Quarry) => Promise<Catch>> = { detective, prosecutor };
