import type { Hypothesis } from "@crossexamine/core";
import type { FailureKind } from "@crossexamine/nominator";
import { createJudge, grounded } from "../hunt/attempt.ts";
import type { HuntFailure } from "../hunt/hunter.ts";
import type { Proven } from "./cases.ts";
import type { Passage } from "./passages.ts";
import { type Omission, omit, type ReviewPlan } from "./plan.ts";
import { briefFor, labelPrompt, suspicionsPrompt } from "./prompts.ts";
import { type Pursuit, type PursuitContext, pursue } from "./pursue.ts";
import { Labelling, type Suspicion, Suspicions } from "./replies.ts";

/** One review, as it stands. */
interface ReviewContext extends Omit<PursuitContext, "brief"> {
  omitted: Omission[];
  failure?: HuntFailure;
  labelFailure?: HuntFailure;
  description: string;
  proofs: Proven[];
  unproven: (Pursuit & { isCancelled: boolean })[];
  examined: Set<string>;
  /** Why no further part is asked about. */
  stop?: Omission["reason"];
}

/** These come of one prompt, and the next may fare better. */
export const passingFailures: FailureKind[] = ["malformed", "truncated", "refusal"];
const longestSummary = 400;

function noteFailure(failure: HuntFailure, context: ReviewContext): Omission["reason"] {
  const reason = failure.kind === "cancelled" || failure.kind === "budget" ? failure.kind : "seat_failed";
  if (reason === "seat_failed") context.failure ??= failure;
  if (!passingFailures.includes(failure.kind)) context.stop ??= reason;
  return reason;
}

/** A place outside the change is dropped. */
function hypothesisOf({ summary, file, line }: Suspicion, { files }: ReviewPlan): Hypothesis {
  const lines = files.find(({ path }) => path === file)?.headLines.length;
  return grounded({ summary: summary.trim().slice(0, longestSummary) || "Behaviour may differ.", file, line }, lines);
}

async function label(pursuit: Pursuit, proof: Proven["proof"], context: ReviewContext): Promise<Proven> {
  const { hunter, settings, description } = context;
  const unlabelled: Proven = {
    ...pursuit,
    proof,
    label: "unclear",
    unlabelled: true,
    summary: pursuit.hypothesis.summary,
  };
  const test = pursuit.attempts.at(-1)?.test;
  if (!test || settings.signal?.aborted) return unlabelled;
  const prompt = labelPrompt(test, proof, { plan: settings.plan, description });
  const reply = await hunter.ask({ task: "label a finding", prompt, schema: Labelling, effort: "medium" });
  if (reply.failure) {
    if (reply.failure.kind !== "cancelled") context.labelFailure ??= reply.failure;
    return unlabelled;
  }
  const summary = reply.data.summary?.trim().slice(0, longestSummary) || unlabelled.summary;
  return { ...pursuit, proof, label: reply.data.label, summary };
}

async function examine(part: Passage[], context: ReviewContext): Promise<void> {
  const { settings, hunter, repository, description } = context;
  const { plan, signal, onProgress } = settings;
  const brief = await briefFor(part, plan, description);
  const prompt = suspicionsPrompt(brief, plan.limits.suspicions);
  const reply = await hunter.ask({ task: "review the change", prompt, schema: Suspicions, repository });
  if (reply.failure) {
    context.omitted.push(...omit(part, noteFailure(reply.failure, context)));
    return;
  }
  for (const { path } of part) context.examined.add(path);

  for (const suspicion of reply.data.suspicions.slice(0, plan.limits.suspicions)) {
    const hypothesis = hypothesisOf(suspicion, plan);
    // Each is announced as its turn comes, since each has a Case and attempts of its own.
    if (!signal?.aborted) onProgress?.({ type: "hypotheses_ranked", hypotheses: [hypothesis] });
    const pursuit: Pursuit = signal?.aborted
      ? { hypothesis, attempts: [] }
      : await pursue(hypothesis, suspicion.test, { ...context, brief });
    if (pursuit.failure) noteFailure(pursuit.failure, context);
    if (pursuit.proof) context.proofs.push(await label(pursuit, pursuit.proof, context));
    else context.unproven.push({ ...pursuit, isCancelled: signal?.aborted ?? false });
  }
}

/** Asks the seat about each part in turn, until it fails for good or the review is cancelled. */
export async function examineParts(opening: Pick<ReviewContext, "settings" | "hunter" | "repository" | "description">) {
  const { plan, signal, onProgress } = opening.settings;
  const nothingYet = { proofs: [], unproven: [], examined: new Set<string>(), omitted: [...plan.omitted] };
  const context: ReviewContext = { ...opening, ...nothingYet, judge: createJudge(signal) };
  for (const [index, part] of plan.parts.entries()) {
    const stop = signal?.aborted ? "cancelled" : context.stop;
    if (stop) {
      context.omitted.push(...omit(part, stop));
      continue;
    }
    const files = [...new Set(part.map(({ path }) => path))];
    onProgress?.({ type: "part_started", part: index + 1, parts: plan.parts.length, files });
    await examine(part, context).catch((error: unknown) => {
      // An interrupt also ends git. What earlier parts have proven stands.
      if (!signal?.aborted) throw error;
      context.omitted.push(...omit(part, "cancelled"));
    });
  }
  return context;
}
