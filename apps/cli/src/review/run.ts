import { resolve } from "node:path";
import { InputError } from "@crossexamine/core";
import { type ChangeReview, planReview, type ReviewLimits, type ReviewPlan, reviewChange } from "@crossexamine/prover";
import { findReviewRange } from "@crossexamine/prover/internal";
import { commandLine } from "@crossexamine/report/internal";
import type { SeatError } from "@crossexamine/seats";
import { seatFailed } from "@crossexamine/seats/internal";
import { store } from "../examine/store.ts";
import { type Control, type Scene, type SceneOptions, withScene } from "../scene.ts";
import { allowanceFor, chooseSeat, knownSeats, knownSecrets, nominatorFor, type SeatOptions } from "../seats.ts";
import { type ReviewReport, reportOn } from "./report.ts";

export interface ReviewRequest extends SceneOptions, SeatOptions, Partial<ReviewLimits> {
  base?: string;
  head?: string;
  /** Plain text, in place of the commit messages. */
  description?: string;
  env?: Record<string, string>;
  rounds?: number;
  /** The origin of the Cases. Default: `review`. */
  via?: string;
}

export interface ReviewResult {
  /** It holds the findings only. The suspicions are counted, and lie in the ledger. */
  report: ReviewReport;
  failure?: SeatError;
  /** The seat failed to label a finding, which is therefore `unclear`. */
  labelFailure?: SeatError;
}

const nothingAsked = ({ omitted }: ReviewPlan): ChangeReview => ({
  findings: [],
  suspicions: [],
  examined: [],
  omitted,
  usage: { calls: 0, inputTokens: 0, outputTokens: 0 },
});

/** A remote repository's Cases lie in the user's own ledger, which is found from anywhere. */
function rerunCommand(id: string, repo: string | undefined, { home }: Scene): string {
  const place = repo === undefined || !home || resolve(repo) === process.cwd() ? [] : ["--repo", repo];
  const argv = ["cx", "replay", id, "--rerun", ...place];
  return commandLine({ type: "command", kind: "test", cwd: ".", foundIn: "claim", argv });
}

async function prosecute(plan: ReviewPlan, description: string, scene: Scene, request: ReviewRequest & Control) {
  const { repo, env, rounds, via = "review", onProgress = () => {} } = request;
  const seat = chooseSeat(request);
  const questions = plan.parts.length * (1 + plan.limits.suspicions * (plan.limits.attempts + 1));
  const review = await reviewChange({
    ...(await scene.trialSettings("model")),
    plan,
    description,
    seat,
    env,
    rounds,
    origin: { via },
    nominator: nominatorFor(allowanceFor(questions), onProgress),
    secrets: knownSecrets(knownSeats()),
    rerunCommand: (id) => rerunCommand(id, repo, scene),
  });
  return { ...review, seat: seat.name };
}

/** Stores its Cases and prints nothing. A seat is chosen only if product code has changed. */
export function runReview(wish: ReviewRequest, control: Control = {}): Promise<ReviewResult> {
  const request = { ...wish, ...control };
  return withScene({ ...request, revisions: [wish.base, wish.head] }, async (scene) => {
    if (scene.repository.remote && (wish.base === undefined || wish.head === undefined)) {
      throw new InputError("A remote repository has no working tree or branches", "Give both --base and --head.");
    }
    const range = await findReviewRange(scene.repository, wish);
    const plan = await planReview(await scene.state(range.base), await scene.state(range.head), wish);
    const { seat, ...review } =
      plan.parts.length === 0
        ? { ...nothingAsked(plan), seat: "" }
        : await prosecute(plan, wish.description ?? range.messages, scene, request);

    const { setups, home, notes } = scene;
    const decided = [...review.findings.map((finding) => finding.case), ...review.suspicions];
    const cases = store(setups.length > 0 ? decided.map((each) => ({ ...each, setups })) : decided, home);
    const asError = (failure: ChangeReview["failure"]) => failure && seatFailed(seat, failure);
    return {
      report: reportOn({ range, plan, review, cases, notes, isCancelled: control.signal?.aborted ?? false }),
      failure: asError(review.failure),
      labelFailure: asError(review.labelFailure),
    };
  });
}
