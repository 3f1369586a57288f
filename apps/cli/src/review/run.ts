import { resolve } from "node:path";
import { InputError, type OnProgress } from "@crossexamine/core";
import {
  type ChangeReview,
  findReviewRange,
  planReview,
  type ReviewLimits,
  type ReviewPlan,
  reviewChange,
} from "@crossexamine/prover";
import { commandLine } from "@crossexamine/report";
import type { SeatError } from "@crossexamine/seats";
import { chooseSeat, seatFailed } from "@crossexamine/seats";
import { allowances, knownSeats, knownSecrets, nominatorFor } from "@crossexamine/supervisor/seats";
import type { Control } from "../control.ts";
import { store } from "../examine/store.ts";
import { type OpenRepository, type RepositoryOptions, withOpenRepository } from "../open-repository.ts";
import type { SeatOptions } from "../seat-options.ts";
import { type ReviewReport, reportOn } from "./report.ts";

export interface ReviewRequest extends RepositoryOptions, SeatOptions, Partial<ReviewLimits> {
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
function rerunCommand(id: string, repo: string | undefined, { local }: OpenRepository): string {
  const place = repo === undefined || !local || resolve(repo) === process.cwd() ? [] : ["--repo", repo];
  const argv = ["cx", "replay", id, "--rerun", ...place];
  return commandLine({ type: "command", kind: "test", cwd: ".", foundIn: "claim", argv });
}

async function askSeat(
  plan: ReviewPlan,
  description: string,
  opened: OpenRepository,
  request: ReviewRequest & Control,
) {
  const { repo, env, rounds, via = "review", onProgress = () => {} } = request;
  const seat = chooseSeat(knownSeats(), request);
  const questions = plan.parts.length * (1 + plan.limits.suspicions * (plan.limits.attempts + 1));
  // The report says so too, because in a workflow nobody sees the progress.
  const seatNotes: string[] = [];
  const onSeatProgress: OnProgress = (event) => {
    if (event.type === "seat_without_tools") seatNotes.push(`${event.seat}: ${event.message}`);
    onProgress(event);
  };
  const review = await reviewChange({
    ...(await opened.trialSettings("model")),
    plan,
    description,
    seat,
    env,
    rounds,
    origin: { via },
    nominator: nominatorFor(allowances.forQuestions(questions), onSeatProgress),
    secrets: knownSecrets(),
    rerunCommand: (id) => rerunCommand(id, repo, opened),
  });
  return { ...review, seat: seat.name, seatNotes };
}

/** Stores its Cases and prints nothing. A seat is chosen only if product code has changed. */
export function runReview(wish: ReviewRequest, control: Control = {}): Promise<ReviewResult> {
  const request = { ...wish, ...control };
  return withOpenRepository({ ...request, revisions: [wish.base, wish.head] }, async (opened) => {
    if (opened.repository.remote && (wish.base === undefined || wish.head === undefined)) {
      throw new InputError("A remote repository has no working tree or branches", "Give both --base and --head.");
    }
    const range = await findReviewRange(opened.repository, wish);
    const plan = await planReview(await opened.state(range.base), await opened.state(range.head), wish);
    const { seat, seatNotes, ...review } =
      plan.parts.length === 0
        ? { ...nothingAsked(plan), seat: "", seatNotes: [] }
        : await askSeat(plan, wish.description ?? range.messages, opened, request);

    const { setups, local } = opened;
    const notes = [...opened.notes, ...seatNotes];
    const decided = [...review.findings.map((finding) => finding.case), ...review.suspicions];
    const cases = store(setups.length > 0 ? decided.map((each) => ({ ...each, setups })) : decided, local);
    const asError = (failure: ChangeReview["failure"]) => failure && seatFailed(seat, failure);
    return {
      report: reportOn({ range, plan, review, cases, notes, isCancelled: control.signal?.aborted ?? false }),
      failure: asError(review.failure),
      labelFailure: asError(review.labelFailure),
    };
  });
}
